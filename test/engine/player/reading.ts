import type { Context } from "../core/Context";
import { isEmpty } from "../gui/box";
import { boxOf, type Drawn, drawnOn } from "../gui/drawn";
import { isPressable } from "../gui/hit";
import { contentText, isText } from "../gui/text";
import type { Node } from "../instances/Node";

/** A GuiObject, or its Name, or its text. */
export type Target = string | GuiObject;

/** What an object says to a player who looks at it. */
export function textOf({ object }: Drawn): string | undefined {
	if (!isText(object) || object.TextTransparency >= 1) return undefined;
	const text = object.Text === "" && object.IsA("TextBox") ? object.PlaceholderText : contentText(object);
	return text === "" ? undefined : text;
}

/** That includes what the player would have to scroll to. */
export function textsOn(context: Context, within?: Node): string[] {
	return drawnOn(context)
		.filter((drawn) => textOf(drawn) !== undefined && isWithin(drawn, within) && !isEmpty(boxOf(drawn)))
		.mapFiltered(textOf);
}

function isWithin({ node }: Drawn, scope: Node | undefined): boolean {
	return scope === undefined || node === scope || node.isDescendantOf(scope);
}

export function mentions(text: string | undefined, wanted: string): boolean {
	return text !== undefined && text.lower().find(wanted.lower(), 1, true)[0] !== undefined;
}

/** A button stands for itself, a label for the button round it, and a frame for the one button in it. */
function buttonFor(drawn: Drawn): Drawn | undefined {
	if (isPressable(drawn)) return drawn;
	const round = isText(drawn.object) ? drawn.node.findAncestorOfClass("GuiButton") : undefined;
	const buttons = drawnOn(drawn.node.context).filter((other) =>
		round !== undefined ? other.node === round : isPressable(other) && other.node.isDescendantOf(drawn.node),
	);
	return buttons.size() === 1 ? buttons[0] : undefined;
}

/** By Name; failing that, by whole text; failing that, by part of a text. */
export function matching(context: Context, target: Target, within: Node | undefined, buttons: boolean): Drawn[] {
	const tests: Array<(drawn: Drawn) => boolean> = typeIs(target, "string")
		? [
				(drawn) => drawn.object.Name === target && isPressable(drawn),
				({ object }) => object.Name === target,
				(drawn) => textOf(drawn)?.lower() === target.lower(),
				(drawn) => mentions(textOf(drawn), target),
			]
		: [({ object }) => object === target];

	for (const test of tests) {
		const found = drawnOn(context)
			.filter((drawn) => test(drawn) && isWithin(drawn, within) && !isEmpty(boxOf(drawn)))
			.mapFiltered((drawn) => (buttons ? buttonFor(drawn) : drawn));
		if (!found.isEmpty()) return found;
	}
	return [];
}

/** Emoji and symbols are pictures. */
export function isWords(text: string | undefined): boolean {
	return text !== undefined && text.match("%w")[0] !== undefined;
}

export function describeScreen(context: Context): string {
	const buttons = drawnOn(context).mapFiltered((drawn) => (isPressable(drawn) ? drawn.object.Name : undefined));
	return `The screen says "${textsOn(context).filter(isWords).join(" | ")}", and its buttons are [${buttons.join()}].`;
}
