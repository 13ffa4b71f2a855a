export type Language = "en" | "id";

/** One string in every language, so that a missing translation does not compile. `{name}` marks a blank. */
export type Text = Readonly<Record<Language, string>>;
export type TextTable<Key extends string = string> = Readonly<Record<Key, Text>>;
export type TextValues = Readonly<Record<string, string | number>>;

export function languageOf(localeId: string, setting: Language | "auto" = "auto"): Language {
	if (setting !== "auto") return setting;
	return localeId.lower().split("-")[0] === "id" ? "id" : "en";
}

/** Values go in as they are: a player's name is never read as a blank or a pattern. */
export function translate(language: Language, text: Text, values?: TextValues): string {
	if (values === undefined) return text[language];
	const [filled] = text[language].gsub("{(%w+)}", (name) =>
		tostring(values[name] ?? error(`No value for {${name}}`)),
	);
	return filled;
}
