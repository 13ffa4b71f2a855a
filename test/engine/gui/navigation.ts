import type { Context } from "../core/Context";
import type { Node } from "../instances/Node";
import { type Box, centreOf, isEmpty } from "./box";
import { boxOf, type Drawn, drawnOn, findDrawn, showingBoxOf } from "./drawn";

export type Direction = "Up" | "Down" | "Left" | "Right";

const DIRECTIONS: readonly Direction[] = ["Up", "Down", "Left", "Right"];

/** Being out of line counts for this much more than being far off. */
const SIDEWAYS_COST = 3;
/** An object that overlaps by more than a little is beside, not ahead. */
const LEAST_AHEAD = 0.9;

/** What the gamepad can land on. That includes what it would scroll to. */
export function selectableOn(context: Context): Drawn[] {
	return drawnOn(context).filter(
		(drawn) =>
			drawn.object.Selectable &&
			drawn.root.isA("ScreenGui") &&
			(!isEmpty(showingBoxOf(drawn)) || drawn.node.findAncestorOfClass("ScrollingFrame") !== undefined),
	);
}

/** How far `to` is from `from`, or nothing if it does not lie in that direction. */
function costOf(from: Box, to: Box, direction: Direction): number | undefined {
	const vertical = direction === "Up" || direction === "Down";
	const [a, b] = [centreOf(from), centreOf(to)];
	const ahead = (vertical ? b.y - a.y : b.x - a.x) * (direction === "Up" || direction === "Left" ? -1 : 1);
	const touching = (vertical ? from.height + to.height : from.width + to.width) / 2;
	if (ahead < touching * LEAST_AHEAD) return undefined;

	const aside = math.abs(vertical ? b.x - a.x : b.y - a.y);
	const clear = math.max(0, aside - (vertical ? from.width + to.width : from.height + to.height) / 2);
	return ahead - touching + clear * SIDEWAYS_COST + aside / 100;
}

/** What is scrolled out of sight can be reached only from inside its own ScrollingFrame. */
function isInReach(from: Drawn, to: Drawn): boolean {
	const scroller = to.node.findAncestorOfClass("ScrollingFrame");
	return scroller === undefined || from.node.isDescendantOf(scroller) || !isEmpty(showingBoxOf(to));
}

function nearest(from: Drawn, candidates: readonly Drawn[], direction: Direction): Drawn | undefined {
	const origin = boxOf(from);
	let best: Drawn | undefined;
	let lowest = math.huge;
	for (const candidate of candidates) {
		if (from.node.isDescendantOf(candidate.node) || !isInReach(from, candidate)) continue;
		const cost = costOf(origin, boxOf(candidate), direction) ?? math.huge;
		if (cost < lowest) [best, lowest] = [candidate, cost];
	}
	return best;
}

/** Where the selection goes from `from`. Nothing, if it stays. */
export function neighbourOf(from: Drawn, direction: Direction, selectable: readonly Drawn[]): Drawn | undefined {
	const chosen = from.object[`NextSelection${direction}`];
	if (chosen !== undefined) return findDrawn(from.node.context, chosen);

	for (let group: Node | undefined = from.node.parent; group !== undefined; group = group.parent) {
		if (!group.isA("GuiBase2d") || !group.get<boolean>("SelectionGroup")) continue;
		const inside = selectable.filter(({ node }) => node.isDescendantOf(group));
		const found = nearest(from, inside, direction);
		if (found !== undefined || group.as<GuiBase2d>()[`SelectionBehavior${direction}`].Name === "Stop") return found;
	}
	return nearest(from, selectable, direction);
}

/** The shortest way on the D-pad from `start` to each object that it can reach. */
export function routesFrom(context: Context, start: Node | undefined): Map<Node, Direction[]> {
	const routes = new Map<Node, Direction[]>();
	const first = findDrawn(context, start?.instance);
	if (first === undefined) return routes;

	const selectable = selectableOn(context);
	const reached = [first];
	routes.set(first.node, []);
	for (let index = 0; index < reached.size(); index++) {
		for (const direction of DIRECTIONS) {
			const beside = neighbourOf(reached[index], direction, selectable);
			if (beside === undefined || routes.has(beside.node)) continue;
			reached.push(beside);
			routes.set(beside.node, [...routes.get(reached[index].node)!, direction]);
		}
	}
	return routes;
}
