import { plotCount } from "shared/Config/Layout";
import type { BoardRow, Boards, Card, Hand, OwnEntry, TownCard, Winner } from "shared/Types";
import { bool, type Codec, int, list, oneOf, optional, struct, text, varint } from ".";
import { recipeCodec } from "./cases";

const count = varint(7);
const shownCase = { name: text, recipe: recipeCodec, likes: count };
const card = { ...shownCase, id: count, isLiked: bool };
const board = list(struct<BoardRow>({ name: text, score: count }));

export const ownEntryCodec: Codec<OwnEntry> = struct<OwnEntry>({
	week: count,
	status: oneOf(["loading", "ready", "sending", "unavailable"]),
	recipe: optional(recipeCodec),
	likes: count,
	isTakenDown: bool,
	likesLeft: count,
});

export const handCodec: Codec<Hand> = struct<Hand>({ deal: count, cards: optional(list(struct<Card>(card))) });

export const townEntriesCodec: Codec<readonly TownCard[]> = list(
	struct<TownCard>({ ...card, plotId: int(1, plotCount) }),
);

/** Best first. Like the boards, it is absent when it could not be read. */
export const hallOfFameCodec: Codec<readonly Winner[] | undefined> = optional(
	list(struct<Winner>({ ...shownCase, rank: count })),
);

export const boardsCodec: Codec<Boards | undefined> = optional(
	struct<Boards>({ weekLikes: board, shopLikes: board, casesCrafted: board }),
);
