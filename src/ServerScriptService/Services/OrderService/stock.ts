import { type ColorId, Colors } from "shared/Config/Colors";
import { type DeviceId, Devices } from "shared/Config/Devices";
import { type Pattern, Patterns } from "shared/Config/Patterns";
import type { ShapeId } from "shared/Config/Shapes";
import { type StickerId, Stickers } from "shared/Config/Stickers";
import { type Owner, ownsColor, ownsPattern, ownsShape, ownsSticker } from "shared/Rules/materials";

/** The materials that the player has and that cost nothing, which are all that a customer asks for or staff use. */
export interface Stock {
	readonly shapes: readonly ShapeId[];
	readonly colors: readonly ColorId[];
	readonly patterns: readonly Pattern[];
	readonly stickers: readonly StickerId[];
}

export function freeStock(owner: Owner, device: DeviceId): Stock {
	return {
		shapes: Devices.byId[device].shapes.filter((id) => ownsShape(owner, id)),
		colors: Colors.ids.filter((id) => ownsColor(owner, id)),
		patterns: Patterns.all.filter(({ id, premiumGems }) => premiumGems === undefined && ownsPattern(owner, id)),
		stickers: Stickers.ids.filter((id) => Stickers.byId[id].reward === undefined && ownsSticker(owner, id)),
	};
}
