import type { Context } from "../core/Context";
import { raise } from "../core/errors";
import { centreOf, contains, distance, type Pixel } from "../gui/box";
import { boxOf, type Drawn, showingBoxOf } from "../gui/drawn";
import { selectedOn } from "../gui/GuiService";
import { hitAt } from "../gui/hit";
import { routesFrom } from "../gui/navigation";
import { scrollIntoView } from "../gui/scrolling";
import type { Node } from "../instances/Node";
import type { Client } from "../scenario/Client";
import { waitOut } from "./patience";
import { matching, type Target } from "./reading";

/** A button that moves less than this between two glances has come to rest. */
const STILL_PIXELS = 2;
const MOST_PRESSES = 50;

const routeTo = ({ node }: Drawn) => routesFrom(node.context, selectedOn(node.context)).get(node);

function whyNotSelectable(button: Drawn): string | undefined {
	const selected = selectedOn(button.node.context);
	if (selected === undefined) return "is out of the gamepad's reach, as nothing is selected";
	return routeTo(button) === undefined ? `is out of the D-pad's reach from ${selected.fullName()}` : undefined;
}

function whyNotTouchable(button: Drawn): string | undefined {
	scrollIntoView(button.node);
	const centre = centreOf(boxOf(button));
	if (!contains(showingBoxOf(button), centre)) return "is off the screen or clipped";

	const { taker, reached } = hitAt(button.node.context, centre);
	if (taker === undefined) return "takes no input";
	const above = reached.find(({ node, object }) => object.Active && !node.isDescendantOf(button.node));
	const cover = taker.node === button.node ? above! : taker;
	return cover.node === button.node ? undefined : `is covered by ${cover.node.fullName()}`;
}

function whyNot(button: Drawn, byGamepad: boolean): string | undefined {
	if (!button.interactable) return "is not Interactable";
	if (!button.object.Active) return "is not Active";
	return byGamepad ? whyNotSelectable(button) : whyNotTouchable(button);
}

/** Waits until one of the candidates can be pressed and has stopped moving. */
export function waitForButton(context: Context, name: string, candidates: () => Drawn[], byGamepad: boolean): Drawn {
	let button: Drawn | undefined;
	let lastSeen: Pixel | undefined;
	waitOut(context, () => {
		const found = candidates();
		button = found.find((candidate) => whyNot(candidate, byGamepad) === undefined);
		if (found.isEmpty()) return `there is no button "${name}"`;
		if (button === undefined) return `the button "${name}" ${whyNot(found[0], byGamepad)}`;

		const before = lastSeen;
		lastSeen = centreOf(boxOf(button));
		const isStill = before !== undefined && distance(before, lastSeen) < STILL_PIXELS;
		return isStill ? undefined : `the button "${name}" keeps moving`;
	});
	return button!;
}

export function tap(client: Client, target: Target, scope: () => Node | undefined): void {
	const { context } = client;
	const byGamepad = client.input() === "gamepad";
	const button = waitForButton(context, tostring(target), () => matching(context, target, scope(), true), byGamepad);
	if (!byGamepad) return client.tapAt(centreOf(boxOf(button)));

	// A player looks again after each press, since more buttons may have been drawn meanwhile.
	for (const _ of $range(1, MOST_PRESSES)) {
		const direction = routeTo(button)?.[0];
		if (direction === undefined) break;
		client.press(`DPad${direction}`);
	}
	if (selectedOn(context) !== button.node) raise(`the selection did not arrive at "${target}"`);
	client.press("ButtonA");
}
