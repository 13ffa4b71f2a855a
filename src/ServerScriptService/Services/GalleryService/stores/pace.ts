import { Players } from "@rbxts/services";
import { GalleryPace } from "shared/Config/Gallery";

export type RequestKind = keyof typeof GalleryPace;

interface Debt {
	/** How many requests are not yet paid off by the steady rate. */
	readonly owed: number;
	readonly perSecond: number;
	readonly at: number;
}

const debts = new Map<RequestKind, Debt>();
let isHurried = false;

/** A backlog keeps its pace when those who made it leave, so that their likes still beat the weekly freeze. */
function debtNow(kind: RequestKind): Debt {
	const { base, perPlayer } = GalleryPace[kind];
	const perSecond = (base + perPlayer * Players.GetPlayers().size()) / 60;
	const [last, at] = [debts.get(kind), os.clock()];
	const keptPace = math.max(perSecond, last?.perSecond ?? 0);
	const owed = last ? last.owed - (at - last.at) * keptPace : 0;
	return owed > 0 ? { owed, perSecond: keptPace, at } : { owed: 0, perSecond, at };
}

export function secondsUntilTurn(kind: RequestKind, count: number): number {
	const { owed, perSecond } = debtNow(kind);
	return math.max(0, owed + count - GalleryPace[kind].burst) / perSecond;
}

/** First come, first served. Staying far below Roblox's budgets leaves them to the saves. */
export function waitForTurn(kind: RequestKind, count = 1): void {
	const turn = os.clock() + secondsUntilTurn(kind, count);
	const debt = debtNow(kind);
	debts.set(kind, { ...debt, owed: debt.owed + count });
	while (!isHurried && os.clock() < turn) task.wait(math.min(1, turn - os.clock()));
}

/** A closing server has seconds left, and nothing to keep its budget for. */
export function stopPacing(): void {
	isHurried = true;
}
