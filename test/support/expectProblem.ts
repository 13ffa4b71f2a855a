/**
 * For a unit or contract spec: says that an error or a warning with this text will be in the output.
 * In Studio, where output fails no test, it does nothing.
 */
export function expectProblem(text: string): void {
	(_G as { expectProblem?: (text: string) => void }).expectProblem?.(text);
}
