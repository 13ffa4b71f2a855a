import { Players } from "@rbxts/services";
import { GalleryPace } from "shared/Config/Gallery";

export type RequestKind = keyof typeof GalleryPace;

/** How many requests of each kind are not yet paid off by the steady rate, and when that was worked out. */
const debts = new Map<RequestKind, { readonly owed: number; readonly at: number }>();
let isHurried = false;

function perSecond(kind: RequestKind): number {
	const { base, perPlayer } = GalleryPace[kind];
	return (base + perPlayer * Players.GetPlayers().size()) / 60;
}

function owed(kind: RequestKind): number {
	const debt = debts.get(kind);
	return debt ? math.max(0, debt.owed - (os.clock() - debt.at) * perSecond(kind)) : 0;
}

export function secondsUntilTurn(kind: RequestKind, count: number): number {
	return math.max(0, owed(kind) + count - GalleryPace[kind].burst) / perSecond(kind);
}

/** First come, first served. Staying far below Roblox's budgets leaves them to the saves. */
export function waitForTurn(kind: RequestKind, count = 1): void {
	const turn = os.clock() + secondsUntilTurn(kind, count);
	debts.set(kind, { owed: owed(kind) + count, at: os.clock() });
	while (!isHurried && os.clock() < turn) task.wait(math.min(1, turn - os.clock()));
}

/** A closing server has seconds left, and nothing to keep its budget for. */
export function stopPacing(): void {
	isHurried = true;
}
