import { Colors } from "shared/Config/Colors";
import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { StickerLimits, Stickers } from "shared/Config/Stickers";
import type { AlbumCase, CaseRecipe, PlacedSticker } from "shared/Types";
import { bool, type Codec, fixed, int, list, oneOf, optional, struct, varint } from ".";

const { precision, minScale, maxScale } = StickerLimits;

export const recipeCodec: Codec<CaseRecipe> = struct<CaseRecipe>({
	v: oneOf([1]),
	device: oneOf(Devices.ids),
	shape: oneOf(Shapes.ids),
	baseColor: oneOf(Colors.ids),
	finish: oneOf(["matte", "glossy"]),
	pattern: optional(oneOf(Patterns.ids)),
	patternColor: optional(oneOf(Colors.ids)),
	stickers: list(
		struct<PlacedSticker>({
			id: oneOf(Stickers.ids),
			u: fixed(0, 1, precision),
			v: fixed(0, 1, precision),
			s: fixed(minScale, maxScale, precision),
			r: int(0, 359),
		}),
	),
});

export const albumCodec: Codec<readonly AlbumCase[]> = list(
	struct<AlbumCase>({ id: varint(7), recipe: recipeCodec, starred: bool }),
);
