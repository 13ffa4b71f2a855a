import { pick } from "shared/Chance";
import { Patterns } from "shared/Config/Patterns";
import type { StepId } from "shared/Config/Steps";
import { blankCase } from "shared/Rules/craft";
import { fitSticker } from "shared/Rules/fitSticker";
import type { Owner } from "shared/Rules/materials";
import { meetsWish } from "shared/Rules/orders";
import type { BenchJob, CaseRecipe, OrderRequest, OrderSpec } from "shared/Types";
import { freeStock } from "./stock";

const STICKER_PLACE = { u: 0.5, v: 0.62, s: 1.2, r: 0 };

/** A case made without the bench, by staff or with gems. One that should not match ignores the request. */
export function autoCraft(
	{ device, steps, request, pairIndex }: OrderSpec,
	owner: Owner,
	shouldMatch: boolean,
	random: Random,
): CaseRecipe {
	const stock = freeStock(owner, device);
	const wish: OrderRequest = shouldMatch ? request : { shape: pairIndex === 2 ? request.shape : undefined };
	const otherThan = <T extends defined>(options: readonly T[], avoided: T | undefined): T =>
		pick(
			random,
			options.filter((option) => option !== avoided),
		);

	const baseColor = wish.baseColor ?? otherThan(stock.colors, request.baseColor ?? request.patternColor);
	const pattern = steps.includes("pattern")
		? (wish.pattern ??
			otherThan(
				stock.patterns.map(({ id }) => id),
				request.pattern,
			))
		: undefined;
	const isRolled = pattern !== undefined && Patterns.byId[pattern].tool === "roller";
	const sticker = steps.includes("sticker")
		? (wish.sticker ?? otherThan(stock.stickers, request.sticker))
		: undefined;
	return {
		...blankCase(device),
		shape: wish.shape ?? pick(random, stock.shapes),
		baseColor,
		finish: steps.includes("glossy") ? "glossy" : "matte",
		pattern,
		patternColor: isRolled ? (wish.patternColor ?? otherThan(stock.colors, baseColor)) : undefined,
		stickers: sticker !== undefined ? [fitSticker(device, { id: sticker, ...STICKER_PLACE })] : [],
	};
}

/** Finishes a job as the customer asked. What the player has already made stays, unless it misses a wish. */
export function craftTheRest(job: BenchJob, order: OrderSpec, owner: Owner, random: Random): CaseRecipe {
	const { steps, doneSteps, recipe } = job;
	const isDone = (step: StepId): boolean => steps.includes(step) && steps.indexOf(step) < doneSteps;
	const request: OrderRequest = {
		shape: isDone("shape") ? recipe.shape : undefined,
		baseColor: isDone("paint") ? recipe.baseColor : undefined,
		pattern: recipe.pattern,
		patternColor: recipe.patternColor,
		...order.request,
	};
	const finished = autoCraft({ ...order, request }, owner, true, random);
	const keepsStickers = isDone("sticker") && (request.sticker === undefined || meetsWish(recipe, request, "sticker"));
	return keepsStickers ? { ...finished, stickers: recipe.stickers } : finished;
}
