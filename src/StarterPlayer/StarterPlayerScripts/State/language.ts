import { computed, type Getter } from "@rbxts/charm";
import { Players } from "@rbxts/services";
import { type Language, languageOf, type Text, type TextValues, translate } from "shared/Locale";
import { selectPlayer } from "./player";

const settings = selectPlayer("settings");

export const language: Getter<Language> = computed(() => languageOf(Players.LocalPlayer.LocaleId, settings().language));

/** Text in the player's language. An effect or selector that calls it follows a change of language. */
export function tr(text: Text, values?: TextValues): string {
	return translate(language(), text, values);
}
