import type { Context } from "../core/Context";
import { contains, type Pixel } from "./box";
import { type Drawn, responsiveOn, showingBoxOf } from "./drawn";

export interface Hit {
	/** What a press here goes to: a button, a TextBox, or an Active object that swallows it. */
	readonly taker?: Drawn;
	/** What hears of input here, topmost first, down to the taker. */
	readonly reached: readonly Drawn[];
	readonly scroller?: Drawn;
}

export function isPressable({ node }: Drawn): boolean {
	return node.isA("GuiButton") || node.className === "TextBox";
}

/** An Active frame hides lower ScreenGuis from a press, but not the buttons of its own. */
export function hitAt(context: Context, pixel: Pixel): Hit {
	const candidates = responsiveOn(context);
	const under = new Array<Drawn>();
	for (const index of $range(candidates.size() - 1, 0, -1)) {
		const drawn = candidates[index];
		if (drawn.interactable && contains(showingBoxOf(drawn), pixel)) under.push(drawn);
	}

	const top = under.find((drawn) => isPressable(drawn) || drawn.object.Active);
	const taker = under.find((drawn) => drawn.root === top?.root && isPressable(drawn)) ?? top;
	const last = taker === undefined ? math.huge : under.indexOf(taker);
	const scroller = under.find(
		({ node }, index) => node.isA("ScrollingFrame") && (index <= last || taker!.node.isDescendantOf(node)),
	);
	return { taker, reached: under.filter((_, index) => index <= last), scroller };
}
