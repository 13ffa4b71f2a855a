import { type CaseBody, type DeviceId, Devices } from "shared/Config/Devices";
import { StickerLimits } from "shared/Config/Stickers";
import type { PlacedSticker } from "shared/Types";

const { precision, minScale, maxScale } = StickerLimits;

/** How far a sticker is nudged at a time, in studs, and which ways. */
const NUDGE = 0.01;
const WAYS = [0, 90, 180, 270, 45, 135, 225, 315].map((turn) => [math.cos(math.rad(turn)), math.sin(math.rad(turn))]);

function snap(value: number, min: number, max: number): number {
	return math.round(math.clamp(value, min, max) * precision) / precision;
}

/** Rounded inwards, so that a sticker pushed against an edge can still slide along it. */
function marginOf(share: number): number {
	return (math.floor(share * precision) + 1) / precision;
}

function distanceToBox(x: number, y: number, left: number, top: number, right: number, bottom: number): number {
	return math.sqrt(math.max(left - x, x - right, 0) ** 2 + math.max(top - y, y - bottom, 0) ** 2);
}

/** A sticker's backing is round, so its turn makes no difference. */
function isClear({ width, height, corner, cameraRect }: CaseBody, u: number, v: number, radius: number): boolean {
	const [x, y] = [u * width, v * height];
	const inset = math.max(corner, radius);
	if (distanceToBox(x, y, inset, inset, width - inset, height - inset) > inset - radius) return false;
	if (!cameraRect) return true;
	const { left, top, right, bottom } = cameraRect;
	return distanceToBox(x, y, left * width, top * height, right * width, bottom * height) >= radius;
}

/** The sticker as a recipe may hold it: rounded as it is stored, and nudged inside the case and off the camera. */
export function fitSticker(device: DeviceId, sticker: PlacedSticker): PlacedSticker {
	const { body } = Devices.byId[device];
	const s = snap(sticker.s, minScale, maxScale);
	const r = math.clamp(math.round(sticker.r) % 360, 0, 359);
	const radius = (s * body.stickerSize) / 2;
	const [marginU, marginV] = [marginOf(radius / body.width), marginOf(radius / body.height)];
	const [fromU, fromV] = [snap(sticker.u, marginU, 1 - marginU), snap(sticker.v, marginV, 1 - marginV)];
	for (const distance of $range(0, body.height, NUDGE)) {
		for (const [x, y] of WAYS) {
			const u = snap(fromU + (x * distance) / body.width, marginU, 1 - marginU);
			const v = snap(fromV + (y * distance) / body.height, marginV, 1 - marginV);
			if (isClear(body, u, v, radius)) return { id: sticker.id, u, v, s, r };
		}
	}
	error(`A sticker has no room on the ${device}`);
}
