import { turnCamera } from "../characters/ownCharacter";
import type { Context } from "../core/Context";
import { centreOf } from "../gui/box";
import { boxOf, responsiveOn } from "../gui/drawn";
import { hitAt, isPressable } from "../gui/hit";
import type { Node } from "../instances/Node";
import { statusOf } from "../prompts/holding";
import { defaultBoxOf, keyOf, positionOf as placeOf, promptsOf } from "../prompts/showing";
import type { Client } from "../scenario/Client";
import { waitOut } from "./patience";
import { matching, mentions } from "./reading";
import { waitForButton } from "./tapping";
import { positionOf, walkTo } from "./walking";

/** Shares of a prompt's reach to try in turn, since a nearer prompt on the same key hides it. */
const APPROACHES = [0.8, 0.6, 0.45, 0.3];

export function labelOf(prompt: Node): string {
	const { ActionText: action, ObjectText: object } = prompt.as<ProximityPrompt>();
	return object === "" ? action : `${object}: ${action}`;
}

function nearestPrompt(client: Client, name: string): Node | undefined {
	const here = positionOf(client);
	const distanceTo = (prompt: Node) => placeOf(prompt)!.sub(here).Magnitude;
	const enabled = promptsOf(client.context).all.filter((prompt) => prompt.get<boolean>("Enabled"));
	const named = enabled.filter((prompt) => prompt.name() === name);
	return (named.isEmpty() ? enabled.filter((prompt) => mentions(labelOf(prompt), name)) : named)
		.sort((a, b) => distanceTo(a) < distanceTo(b))
		.shift();
}

/** Walks until the prompt shows, and faces it. */
export function approach(client: Client, name: string): Node {
	const { context } = client;
	waitOut(context, () => (nearestPrompt(client, name) ? undefined : `there is no enabled prompt "${name}"`));
	const prompt = nearestPrompt(client, name)!;
	const face = () => {
		turnCamera(context, placeOf(prompt)!.sub(positionOf(client)));
		client.frames(4);
	};

	face();
	for (const share of APPROACHES) {
		if (statusOf(prompt).isShown) break;
		const rise = placeOf(prompt)!.Y - positionOf(client).Y;
		const reach = prompt.get<number>("MaxActivationDistance");
		walkTo(client, placeOf(prompt)!, math.sqrt(math.max(1, reach ** 2 - rise ** 2)) * share);
		face();
	}
	waitOut(context, () => (statusOf(prompt).isShown ? undefined : `the prompt "${name}" does not show`));
	return prompt;
}

/** A custom prompt's button is one that shows its action, in a BillboardGui on the prompt's parent or on the screen. */
function pixelOf(context: Context, prompt: Node) {
	if (prompt.as<ProximityPrompt>().Style.Name === "Custom") {
		const action = prompt.get<string>("ActionText");
		const buttons = () => {
			const adorned = responsiveOn(context).filter(
				(drawn) =>
					isPressable(drawn) && drawn.root.isA("BillboardGui") && drawn.root.ref("Adornee") === prompt.parent,
			);
			return adorned.isEmpty() ? matching(context, action, undefined, true) : adorned;
		};
		return centreOf(boxOf(waitForButton(context, labelOf(prompt), buttons, false)));
	}
	waitOut(context, () => {
		const box = defaultBoxOf(prompt);
		if (box === undefined) return `the prompt "${labelOf(prompt)}" is behind the camera`;
		const { taker } = hitAt(context, centreOf(box));
		return taker && `the prompt "${labelOf(prompt)}" is covered by ${taker.node.fullName()}`;
	});
	return centreOf(defaultBoxOf(prompt)!);
}

export function trigger(client: Client, name: string): void {
	const prompt = approach(client, name);
	const { context, hands } = client;
	const kind = client.input();
	const key = keyOf(prompt, kind);
	const before = statusOf(prompt).triggers;
	if (kind === "touch") hands.touchDown(pixelOf(context, prompt));
	else hands.keyDown(key);
	client.frames(2);
	client.world.wait(prompt.get<number>("HoldDuration"));
	if (kind === "touch") hands.touchUp();
	else hands.keyUp(key);
	client.settle();
	waitOut(context, () => (statusOf(prompt).triggers > before ? undefined : `the prompt "${name}" did not fire`), 1);
}
