import type { DeviceId } from "shared/Config/Devices";
import { StickerLimits } from "shared/Config/Stickers";
import type { PlacedSticker } from "shared/Types";

const { precision, minScale, maxScale } = StickerLimits;

function snap(value: number, min: number, max: number): number {
	return math.round(math.clamp(value, min, max) * precision) / precision;
}

/** The nearest placing that a recipe may hold. */
export function fitSticker(_device: DeviceId, { id, u, v, s, r }: PlacedSticker): PlacedSticker {
	return {
		id,
		u: snap(u, 0, 1),
		v: snap(v, 0, 1),
		s: snap(s, minScale, maxScale),
		r: math.clamp(math.round(r) % 360, 0, 359),
	};
}
