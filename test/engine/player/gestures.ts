import { between, distance, type Pixel } from "../gui/box";
import type { Client } from "../scenario/Client";

/** Calls `move` once a frame with the share of `seconds` that has gone, ending on 1. */
function overTime(client: Client, seconds: number, move: (share: number) => void): void {
	const frames = math.max(1, math.round(seconds * client.context.frameRate));
	for (const frame of $range(1, frames)) {
		move(frame / frames);
		client.frames(1);
	}
}

/** The point that is this share of the way along a path. */
function along(path: readonly Pixel[], share: number): Pixel {
	const legs = path.mapFiltered((point, index) => (index === 0 ? undefined : distance(path[index - 1], point)));
	let rest = legs.reduce((sum, leg) => sum + leg, 0) * share;
	for (const index of $range(0, legs.size() - 1)) {
		if (rest < legs[index]) return between(path[index], path[index + 1], rest / legs[index]);
		rest -= legs[index];
	}
	return path[path.size() - 1];
}

/** Presses at the first point, by finger or mouse, and moves through the rest at an even speed. */
export function pressAlong(client: Client, path: readonly Pixel[], seconds: number): void {
	const { hands } = client;
	const byTouch = client.input() === "touch";
	if (byTouch) hands.touchDown(path[0]);
	else {
		hands.mouseMove(path[0]);
		hands.mouseDown();
	}
	client.frames(1);
	if (path.size() === 1) return client.world.wait(seconds);
	overTime(client, seconds, (share) => {
		if (byTouch) hands.touchMove(along(path, share));
		else hands.mouseMove(along(path, share));
	});
}

export interface Pinch {
	/** Pixels between the two fingers at the start and at the end. */
	readonly from: number;
	readonly to: number;
	/** Degrees clockwise. */
	readonly turn?: number;
	readonly seconds?: number;
}

export function pinch(client: Client, centre: Pixel, { from, to, turn = 0, seconds = 0.5 }: Pinch): void {
	const fingers = [1, 2];
	const placeOf = (finger: number, share: number): Pixel => {
		const radius = (from + (to - from) * share) / 2;
		const angle = math.rad(turn * share + 180 * finger);
		return { x: centre.x + radius * math.cos(angle), y: centre.y + radius * math.sin(angle) };
	};
	for (const finger of fingers) {
		client.hands.touchDown(placeOf(finger, 0), finger);
		client.frames(1);
	}
	overTime(client, seconds, (share) => {
		for (const finger of fingers) client.hands.touchMove(placeOf(finger, share), finger);
	});
	for (const finger of fingers) client.hands.touchUp(finger);
	client.settle();
}
