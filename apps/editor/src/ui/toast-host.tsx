export function ToastHost(): null {
  return null;
}
