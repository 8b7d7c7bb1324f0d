import { Command } from "cmdk";
import { Ban, Check, ChevronDown, type LucideIcon } from "lucide-react";
import { Popover } from "radix-ui";
import { type ComponentProps, type ReactElement, type ReactNode, useRef, useState } from "react";
import { boxProps } from "../model/control.ts";
import { matching } from "../model/matching.ts";
import { type Slot, shown, writeText } from "../model/slot.ts";

export interface PickerOption {
  readonly label: string;
  /** What is picked, if that is not the label. */
  readonly value?: string;
  readonly detail?: string;
  readonly picture?: ReactNode;
}

/** Offered below the options whatever has been typed, which it is given. */
export interface PickerAction {
  readonly title: string;
  readonly icon: LucideIcon;
  readonly run: (search: string) => void;
}

interface PickerProps {
  readonly label: string;
  /** Asked only while the list is open. */
  readonly options: () => readonly PickerOption[];
  readonly chosen?: string;
  readonly actions?: readonly PickerAction[];
  readonly onPick: (label: string) => void;
}

function Options({ label, options, chosen, actions = [], onPick }: PickerProps): ReactNode {
  const [search, setSearch] = useState("");
  const found = matching(options(), search.trim());
  return (
    <Command label={`Find ${label}`} shouldFilter={false} defaultValue={chosen ? `option ${chosen}` : undefined} loop>
      <Command.Input placeholder="Search…" value={search} onValueChange={setSearch} />
      <Command.List label={label}>
        {found.length === 0 && (
          <p className="soft picker-empty">{search ? "Nothing matches." : "There are none yet."}</p>
        )}
        {found.map(({ label: text, value = text, picture, detail }) => (
          <Command.Item key={value} value={`option ${value}`} onSelect={() => onPick(value)}>
            {picture}
            <span className="clipped">{text}</span>
            <span className="soft clipped detail">{detail}</span>
            {value === chosen && <Check />}
          </Command.Item>
        ))}
        <div className="picker-actions">
          {actions.map(({ title, icon: Icon, run }) => (
            <Command.Item key={title} value={`action ${title}`} onSelect={() => run(search.trim())}>
              <Icon className="soft" />
              {title}
            </Command.Item>
          ))}
        </div>
      </Command.List>
    </Command>
  );
}

/** A searchable list that opens from its child. */
export function Picker({
  children,
  ...props
}: PickerProps & { readonly children: (open: boolean) => ReactElement }): ReactNode {
  const [open, setOpen] = useState(false);
  const afterClosing = useRef<() => void>(undefined);
  const actions = props.actions?.map((action) => ({
    ...action,
    run(search: string) {
      afterClosing.current = () => action.run(search);
      setOpen(false);
    },
  }));
  const onPick = (label: string): void => {
    setOpen(false);
    props.onPick(label);
  };
  // An action runs once the list has given the focus back, so that what it opens can take it.
  const runAction = (): void => {
    if (afterClosing.current) setTimeout(afterClosing.current);
    afterClosing.current = undefined;
  };
  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger asChild>{children(open)}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="floating picker"
          aria-label={`Choose ${props.label}`}
          align="start"
          sideOffset={4}
          collisionPadding={6}
          onCloseAutoFocus={runAction}
        >
          <Options {...props} actions={actions} onPick={onPick} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

interface SlotPickerProps
  extends Pick<PickerProps, "options" | "actions">,
    Pick<ComponentProps<"button">, "className" | "onDragOver" | "onDragLeave" | "onDrop"> {
  readonly slot: Slot;
  /** What the name is shown as. */
  readonly text?: string;
  readonly picture?: ReactNode;
}

/** Picks the name that a slot holds. */
export function SlotPicker({
  slot,
  text,
  picture,
  options,
  actions = [],
  className = "",
  ...drags
}: SlotPickerProps): ReactNode {
  const name = String(shown(slot) ?? "");
  const { invalid, placeholder } = boxProps(slot);
  const optional = !slot.field.required && !slot.isItem;
  const clear = { title: "None", icon: Ban, run: () => writeText(slot, "") };
  return (
    <Picker
      label={slot.label}
      options={options}
      chosen={name}
      actions={optional && name ? [...actions, clear] : actions}
      onPick={(picked) => writeText(slot, picked)}
    >
      {(open) => (
        <button
          type="button"
          role="combobox"
          {...drags}
          className={`box ${className}`}
          aria-label={slot.label}
          aria-invalid={invalid}
          aria-expanded={open}
        >
          {name && picture}
          <span className={name ? "clipped" : "clipped soft"}>
            {text || name || placeholder || (optional ? "None" : "Choose…")}
          </span>
          <ChevronDown className="soft" />
        </button>
      )}
    </Picker>
  );
}
