import { ownHumanoid, ownRoot, turnCamera } from "../characters/ownCharacter";
import { raise } from "../core/errors";
import { centreOf } from "../gui/box";
import { hitAt } from "../gui/hit";
import { deviceOf } from "../gui/screen";
import { THUMBSTICK_PIXELS } from "../input/controls";
import type { Client } from "../scenario/Client";
import { waitOut } from "./patience";
import { findRoute } from "./route";

const LEVEL = new Vector3(1, 0, 1);
/** A walk fails when it gets no nearer to its next corner for this long. */
const STUCK_SECONDS = 2;
/** The number of the finger on the thumbstick, which leaves 1 and 2 free. */
const THUMB = 9;

export function positionOf(client: Client): Vector3 {
	const { context } = client;
	waitOut(context, () => ((ownRoot(context) && ownHumanoid(context)) === undefined ? "has no character" : undefined));
	return ownRoot(context)!.as<BasePart>().Position;
}

/** Pushes forwards with whatever the player holds, and returns the way to let go. */
function pushForwards(client: Client): () => void {
	const { hands, context } = client;
	if (client.input() === "mouse") {
		hands.keyDown("W");
		return () => hands.keyUp("W");
	}
	if (client.input() === "gamepad") {
		hands.stick("left", 0, 1);
		return () => hands.stick("left", 0, 0);
	}
	const pad = centreOf(deviceOf(context).touchControls?.thumbstick ?? raise("this device has no thumbstick"));
	waitOut(context, () => {
		const { taker } = hitAt(context, pad);
		return taker && `the thumbstick is covered by ${taker.node.fullName()}`;
	});
	hands.touchDown(pad, THUMB);
	hands.touchMove({ x: pad.x, y: pad.y - THUMBSTICK_PIXELS }, THUMB);
	return () => hands.touchUp(THUMB);
}

/** Says whether the character got there. */
function steerTo(client: Client, corner: Vector3): boolean {
	const { context, world } = client;
	const stride = ownHumanoid(context)!.get<number>("WalkSpeed") / context.frameRate;
	let nearest = math.huge;
	let deadline = math.huge;
	while (world.now < deadline) {
		const rest = corner.sub(positionOf(client)).mul(LEVEL);
		if (rest.Magnitude <= stride / 2 + 0.05) return true;
		if (rest.Magnitude < nearest - 0.01) [nearest, deadline] = [rest.Magnitude, world.now + STUCK_SECONDS];
		turnCamera(context, rest);
		client.frames(1);
	}
	return false;
}

/** Walks round whatever is in the way, by turning the camera and pushing forwards. */
export function walkTo(client: Client, goal: Vector3, reach: number): void {
	const { context } = client;
	positionOf(client);
	waitOut(context, () => {
		const isHeld = ownRoot(context)?.get<boolean>("Anchored") || ownHumanoid(context)?.get("WalkSpeed") === 0;
		return isHeld ? "is held still" : undefined;
	});
	if (goal.sub(positionOf(client)).mul(LEVEL).Magnitude <= reach) return;

	// The server has the whole town, where the client has only what has streamed in.
	const route = findRoute(client.server.context, positionOf(client), goal, reach);
	if (route === undefined)
		raise(`${client.name} has no way from (${positionOf(client)}) to within ${reach} of (${goal})`);

	const letGo = pushForwards(client);
	const missed = route.find((corner) => !steerTo(client, corner));
	letGo();
	if (missed !== undefined) raise(`${client.name} is stuck at (${positionOf(client)}) on the way to (${missed})`);
	client.settle();
}
