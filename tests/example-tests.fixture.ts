import { testScenario } from "@rehearse/gameplay";
import { expect, test } from "vitest";

export const off = (node: string) => ({ [`nodes.${node}.disabled`]: true });

/** What every example must pass. A subject is a test scenario, a document, a change to it, and the words of the failure. */
export function testExample({ documents, diagnostics, untidyFiles, testScenarios, edited }, subjects): void {
  test("the example has no problems, its files are canonical, and every test scenario is shown to be able to fail", () => {
    expect([diagnostics, untidyFiles]).toEqual([[], []]);
    expect(testScenarios).toEqual([...new Set(subjects.map(([id]) => id))].sort());
  });

  test.each(subjects)("%s passes, and fails once %s has %j", (id, document, change, words) => {
    expect(testScenario(documents, id)).toEqual({ id, passed: true });
    expect(testScenario(edited(document, change), id).message).toContain(words);
  });
}
