import { computed, type Getter } from "@rbxts/charm";
import { type Codec, decode } from "shared/Codec";
import { boardsCodec, hallOfFameCodec, handCodec, ownEntryCodec, townEntriesCodec } from "shared/Codec/gallery";
import type { ThemeId } from "shared/Config/Gallery";
import { galleryText } from "shared/Locale/gallery";
import { themeOf } from "shared/Rules/week";
import type { Boards, GalleryFeeds, Hand, OwnEntry, TownCard, Winner } from "shared/Types";
import { tr } from "./language";
import { selectPlayer } from "./player";

/** Something that the server reads from Roblox's stores, and may not have. */
export type Fetched<T> = T | "loading" | "unavailable";

function unpacked<T, Waiting>(
	key: Exclude<keyof GalleryFeeds, "isPrizeNew">,
	codec: Codec<T>,
	waiting: Waiting,
): Getter<T | Waiting> {
	const packed = selectPlayer(key);
	return computed(() => {
		const bytes = packed();
		return bytes ? decode(codec, bytes) : waiting;
	});
}

const NO_ENTRY: OwnEntry = { week: 0, status: "loading", likes: 0, isTakenDown: false, likesLeft: 0 };

export const ownEntry: Getter<OwnEntry> = unpacked("ownEntry", ownEntryCodec, NO_ENTRY);
export const hand: Getter<Hand> = unpacked<Hand, Hand>("hand", handCodec, { deal: 0 });
export const townEntries: Getter<readonly TownCard[]> = unpacked("townEntries", townEntriesCodec, []);
export const theme: Getter<ThemeId> = computed(() => themeOf(ownEntry().week));

const winnersIfRead = unpacked("hallOfFame", hallOfFameCodec, "loading" as const);
const boardsIfRead = unpacked("boards", boardsCodec, "loading" as const);

export const hallOfFame = (): Fetched<readonly Winner[]> => winnersIfRead() ?? "unavailable";
export const boards = (): Fetched<Boards> => boardsIfRead() ?? "unavailable";

export function makerName({ name }: { readonly name: string }): string {
	return name === "" ? tr(galleryText.someone) : name;
}
