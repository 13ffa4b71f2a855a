/** A code as the server keeps it, however it was typed. */
export function normalizeCode(typed: string): string {
	// Phone keyboards put in no-break spaces, which %s does not match.
	return typed.gsub("%s", "")[0].gsub(utf8.char(0xa0), "")[0].upper();
}
