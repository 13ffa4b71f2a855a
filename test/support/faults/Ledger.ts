import type { Session } from "server/Core/Sessions";
import { saveKey, Saves } from "shared/Config/Saves";
import { sum } from "shared/Formulas";
import { cloudOf, marketOf, type Server, type World } from "test/engine";
import { configOn } from "../market";
import { assertSame } from "../same";
import type { StoredProfile } from "../saves";

/** Every product is given this many gems more, far beyond what play earns, so that a balance counts its grants. */
const MARK = 1_000_000;
const MOST_CRASH_LOSS_SEC = 90;

export interface Verdict {
	readonly receipts: number;
	/** Purchases missing from a save that was loaded after Roblox had been told that they were granted. */
	readonly lostGrants: number;
	readonly doubleGrants: number;
	readonly corruptSaves: number;
	/** Loads that lacked some of the last visit, unless that ended in a crash and the loss was within the promise. */
	readonly lostProgress: number;
	/** The most play that a crash lost while the stores were healthy. */
	readonly longestCrashLossSec: number;
}

interface Visit {
	readonly session: Session;
	readonly server: Server;
	/** Unix time. */
	lastSeenAt: number;
}

interface Account {
	readonly userId: number;
	stored?: StoredProfile;
	/** The latest visit, until a later load has been checked against it. */
	visit?: Visit;
	lost: number;
	doubled: number;
}

/** Watches Roblox's side of every purchase and every write. It never reads the receipts that the game keeps. */
export class Ledger {
	private readonly accounts = new Array<Account>();
	private readonly crashed = new Set<Server>();
	private readonly outages = new Array<{ from: number; to: number }>();
	private readonly seen = new Set<Session>();
	private isPlayable?: (save: object) => boolean;
	private corruptSaves = 0;
	private lostProgress = 0;
	private longestCrashLossSec = 0;

	public constructor(
		private readonly world: World,
		names: readonly string[],
	) {
		for (const name of names) {
			const account: Account = { userId: world.userIdOf(name), lost: 0, doubled: 0 };
			this.accounts.push(account);
			cloudOf(world).watch(Saves.store, saveKey(account.userId), (value) =>
				this.onWrite(account, value as StoredProfile),
			);
		}
	}

	/** Call it before anyone joins. */
	public watch(server: Server): void {
		for (const product of configOn(server).Products.all) {
			(product as { gems?: number }).gems = MARK + (product.gems ?? 0);
		}
		const { unplayableKeys } = server.require<typeof import("server/Services/DataService/schema")>(
			"ServerScriptService.Services.DataService.schema",
		);
		this.isPlayable = (save) => unplayableKeys(save).isEmpty();
		const { allSessions } = server.require<typeof import("server/Core/Sessions")>(
			"ServerScriptService.Core.Sessions",
		);
		server.context.onFrame("replicate", () => allSessions().forEach((session) => this.onSeen(server, session)));
	}

	public noteCrash(server: Server): void {
		this.crashed.add(server);
	}

	public noteOutage(seconds: number): void {
		this.outages.push({ from: this.world.unixTime(), to: this.world.unixTime() + seconds });
	}

	/** Call it once every receipt has had its chance, and everyone has left. */
	public close(): Verdict {
		for (const account of this.accounts) {
			if (account.stored) this.checkLastVisit(account, account.stored);
			account.lost = math.max(account.lost, this.purchasesOf(account).size() - this.grantsOf(account));
		}
		return {
			receipts: marketOf(this.world).receipts.size(),
			lostGrants: sum(this.accounts, ({ lost }) => lost),
			doubleGrants: sum(this.accounts, ({ doubled }) => doubled),
			corruptSaves: this.corruptSaves,
			lostProgress: this.lostProgress,
			longestCrashLossSec: math.ceil(this.longestCrashLossSec),
		};
	}

	private purchasesOf({ userId }: Account) {
		return marketOf(this.world).receipts.filter((receipt) => receipt.userId === userId);
	}

	private grantsOf({ stored }: Account): number {
		return math.round((stored?.Data.gems ?? 0) / MARK);
	}

	private onSeen(server: Server, session: Session): void {
		const account = this.accounts.find(({ userId }) => userId === session.player.UserId)!;
		if (!this.seen.has(session)) account.visit = { session, server, lastSeenAt: 0 };
		this.seen.add(session);
		if (account.visit?.session === session) account.visit.lastSeenAt = this.world.unixTime();
	}

	private onWrite(account: Account, stored: StoredProfile): void {
		const before = account.stored;
		account.stored = stored;
		if (this.isPlayable?.(stored.Data) === false) this.corruptSaves += 1;
		const purchases = this.purchasesOf(account);
		account.doubled = math.max(account.doubled, this.grantsOf(account) - purchases.size());

		if (!before || stored.MetaData.SessionLoadCount === before.MetaData.SessionLoadCount) return;
		const acknowledged = purchases.filter(({ isResolved }) => isResolved).size();
		account.lost = math.max(account.lost, acknowledged - this.grantsOf(account));
		this.checkLastVisit(account, before);
	}

	/** What a load finds must be, to the last key, what the server had when the visit before it ended. */
	private checkLastVisit(account: Account, found: StoredProfile): void {
		const { visit } = account;
		account.visit = undefined;
		if (!visit || pcall(() => assertSame(found.Data, visit.session.data))[0]) return;
		if (!this.crashed.has(visit.server)) {
			this.lostProgress += 1;
			return;
		}

		const savedAt = found.MetaData.LastUpdate ?? 0;
		if (this.outages.some(({ from, to }) => from <= visit.lastSeenAt && to >= savedAt)) return;
		const lostSec = visit.lastSeenAt - savedAt;
		this.longestCrashLossSec = math.max(this.longestCrashLossSec, lostSec);
		if (lostSec > MOST_CRASH_LOSS_SEC) this.lostProgress += 1;
	}
}

export function countViolations({ lostGrants, doubleGrants, corruptSaves, lostProgress }: Verdict): number {
	return lostGrants + doubleGrants + corruptSaves + lostProgress;
}

export function describeVerdict(verdict: Verdict & { readonly faults: number }): string {
	const { faults, receipts, lostGrants, doubleGrants, corruptSaves, lostProgress, longestCrashLossSec } = verdict;
	return [
		`${faults} faults, ${receipts} receipts: ${lostGrants} lost, ${doubleGrants} granted twice`,
		`${corruptSaves} corrupt saves, ${lostProgress} losses of progress`,
		`at most ${longestCrashLossSec} s lost to a crash`,
	].join("; ");
}
