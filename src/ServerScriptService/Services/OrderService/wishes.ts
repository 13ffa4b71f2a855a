import { chance, pick } from "shared/Chance";
import {
	type CustomerId,
	Fancy,
	Normal,
	OLD_CLUB_COLORS,
	PATTERN_COLOR_WISH_CHANCE,
	RichKid,
} from "shared/Config/Customers";
import { Shapes } from "shared/Config/Shapes";
import type { StepId } from "shared/Config/Steps";
import type { OrderRequest } from "shared/Types";
import type { Stock } from "./stock";

type WishStep = Extract<StepId, "paint" | "glossy" | "pattern" | "sticker">;

function wishFor(step: WishStep, soFar: OrderRequest, stock: Stock, random: Random): OrderRequest {
	switch (step) {
		case "paint":
			return { baseColor: pick(random, stock.colors) };
		case "glossy":
			return { finish: "glossy" };
		case "sticker":
			return { sticker: pick(random, stock.stickers) };
		case "pattern": {
			const { id, tool } = pick(random, stock.patterns);
			if (tool === "glitter" || !chance(random, PATTERN_COLOR_WISH_CHANCE)) return { pattern: id };
			// A pattern in the case's own colour would not show.
			return {
				pattern: id,
				patternColor: pick(
					random,
					stock.colors.filter((color) => color !== soFar.baseColor),
				),
			};
		}
	}
}

/** What a customer of this type asks for, of the steps that their order has. */
export function makeRequest(
	customer: CustomerId,
	steps: readonly StepId[],
	stock: Stock,
	random: Random,
): OrderRequest {
	const askFor = (wanted: readonly WishStep[]): OrderRequest =>
		wanted.reduce<OrderRequest>((request, step) => ({ ...request, ...wishFor(step, request, stock, random) }), {});
	const inOrder = (options: readonly WishStep[]): WishStep[] => options.filter((step) => steps.includes(step));
	const maybeOneOf = (options: readonly WishStep[], probability: number): WishStep[] => {
		const possible = inOrder(options);
		return !possible.isEmpty() && chance(random, probability) ? [pick(random, possible)] : [];
	};

	switch (customer) {
		case "normal":
			if (chance(random, Normal.asksNothingChance)) return {};
			return askFor(["paint", ...maybeOneOf(["pattern", "sticker"], Normal.extraWishChance)]);
		case "fancy": {
			const ears = stock.shapes.filter((id) => Shapes.byId[id].hasEars === true);
			const shape = pick(random, ears.isEmpty() ? stock.shapes : ears);
			return { ...askFor(["paint", ...maybeOneOf(["pattern", "glossy"], Fancy.extraWishChance)]), shape };
		}
		case "thief":
			return askFor(["paint"]);
		case "oldClub":
			return {
				baseColor: pick(
					random,
					OLD_CLUB_COLORS.filter((color) => stock.colors.includes(color)),
				),
			};
		case "richKid": {
			const wanted = inOrder(["paint", "glossy", "pattern", "sticker"]);
			const count = random.NextInteger(RichKid.minWishes, RichKid.maxWishes);
			while (wanted.size() > count) wanted.remove(random.NextInteger(0, wanted.size() - 1));
			return askFor(wanted);
		}
	}
}
