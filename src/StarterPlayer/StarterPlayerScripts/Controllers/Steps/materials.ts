import { Colors } from "shared/Config/Colors";
import { Patterns } from "shared/Config/Patterns";
import { Stickers } from "shared/Config/Stickers";
import { type Owner, ownsColor, ownsPattern, ownsShape, ownsSticker } from "shared/Rules/materials";
import type { Material } from "./MiniGame";

export const COLOR_TRAY: readonly Material[] = Colors.ids.map((id) => ({ kind: "color", id }));
export const PATTERN_TRAY: readonly Material[] = Patterns.ids.map((id) => ({ kind: "pattern", id }));
export const STICKER_TRAY: readonly Material[] = Stickers.ids.map((id) => ({ kind: "sticker", id }));

export function owns(owner: Owner, { kind, id }: Material): boolean {
	switch (kind) {
		case "shape":
			return ownsShape(owner, id);
		case "color":
			return ownsColor(owner, id);
		case "pattern":
			return ownsPattern(owner, id);
		case "sticker":
			return ownsSticker(owner, id);
	}
}
