import { Customers } from "shared/Config/Customers";
import type { PayTerms } from "shared/Formulas";
import type { BenchJob, CaseRecipe, OrderRequest, OrderSpec } from "shared/Types";

export type WishKind = keyof OrderRequest;

/** In the order in which the steps meet them. */
const WISH_KINDS: readonly WishKind[] = ["shape", "baseColor", "finish", "pattern", "patternColor", "sticker"];

export function wishesOf(request: OrderRequest): WishKind[] {
	return WISH_KINDS.filter((kind) => request[kind] !== undefined);
}

export function meetsWish(recipe: CaseRecipe, request: OrderRequest, kind: WishKind): boolean {
	return kind === "sticker"
		? recipe.stickers.some(({ id }) => id === request.sticker)
		: recipe[kind] === request[kind];
}

export function meetsRequest(recipe: CaseRecipe, request: OrderRequest): boolean {
	return wishesOf(request).every((kind) => meetsWish(recipe, request, kind));
}

/** Which bonuses a finished job has earned. */
export function judge(job: BenchJob, order: OrderSpec, isInstant = false): PayTerms {
	return { matched: meetsRequest(job.recipe, order.request), fast: isInstant || job.activeSec <= job.targetSec };
}

export function hasCaseToCome(order: Pick<OrderSpec, "customerType" | "pairIndex">): boolean {
	return (order.pairIndex ?? 1) < Customers.byId[order.customerType].cases;
}

/** The Old Club's second case must be a twin of the first, whatever they asked for at the till. */
export function secondOfPair<T extends OrderSpec>(order: T, first: CaseRecipe): T {
	return { ...order, pairIndex: 2, request: { shape: first.shape, baseColor: first.baseColor } };
}
