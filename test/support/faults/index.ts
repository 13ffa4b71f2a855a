import { Products } from "shared/Config/Monetization";
import { Saves } from "shared/Config/Saves";
import { sum } from "shared/Formulas";
import type { BotOptions } from "test/bot";
import { cloudOf, marketOf, type Server, type World } from "test/engine";
import type { Rng } from "test/engine/core/Rng";
import { type Bot, establishedSave, joinBot } from "../bots";
import { buy, putOnSale } from "../market";
import { inputOf, type PlaytestOptions, type PlaytestResult, totalUp } from "../playtest";
import { findSession, isLocked, putSave, storedSave } from "../saves";
import { Ledger, type Verdict } from "./Ledger";
import { breakAnotherService, breakStores, OUTAGE_WARNINGS } from "./outages";

export { countViolations, describeVerdict } from "./Ledger";

export interface FaultResult extends PlaytestResult, Verdict {
	readonly faults: number;
}

/** The average seconds between two of each: for the whole world, and for each player. */
const EVERY = { storeOutage: 25, otherOutage: 50, shutdown: 200, crash: 200, buy: 30, hop: 120, repeatReceipt: 60 };
/** Retries back off, so the stores get this long to recover before their next outage. */
const STORE_REST_SEC = 35;
/** The most dangerous moment for a purchase is just after it, so this share is followed by trouble at once. */
const TROUBLE_AFTER_PURCHASE = 0.15;
const SERVER_FRAME_RATE = 10;

interface Traveller {
	readonly name: string;
	readonly input: BotOptions["input"];
	/** One for each time that they joined, the latest last. */
	readonly bots: Bot[];
	readonly minutesToLevel: Record<string, number>;
}

const latest = ({ bots }: Traveller) => bots[bots.size() - 1].client;

/** Bots that play, buy and hop between servers, while a seeded schedule breaks everything round them. */
class FaultRun {
	private readonly random: Rng;
	private readonly ledger: Ledger;
	private readonly servers = new Array<Server>();
	private readonly travellers = new Array<Traveller>();
	private faults = 0;
	private storesRestUntil = 0;

	public constructor(
		private readonly world: World,
		private readonly options: PlaytestOptions,
		private readonly alterServer?: (server: Server) => void,
	) {
		this.random = world.random.fork();
		for (const index of $range(0, options.players - 1)) {
			const name = `Player${index + 1}`;
			if (options.level > 1)
				putSave(world, name, establishedSave(options.level, new Random(options.seed + index)));
			this.travellers.push({ name, input: inputOf(options, index), bots: [], minutesToLevel: {} });
		}
		this.ledger = new Ledger(
			world,
			this.travellers.map(({ name }) => name),
		);
		for (const text of OUTAGE_WARNINGS) world.log.allow(text);
	}

	public play(): FaultResult {
		const { world, options, travellers } = this;
		for (const _ of $range(1, options.servers ?? 1)) this.servers.push(this.startServer());
		for (const traveller of travellers) this.join(traveller);
		while (world.now < options.minutes * 60) {
			this.breakSomething();
			for (const traveller of travellers) this.takeTurn(traveller);
			world.wait(1);
		}
		this.finish();

		const players = travellers.map(({ name, input, bots, minutesToLevel }) => {
			const { level, cash } = storedSave(world, name);
			const orders = sum(bots, ({ report }) => report.orders);
			const refusedSteps = sum(bots, ({ report }) => report.refusedSteps);
			return { name, input, level, cash, orders, refusedSteps, minutesToLevel, journal: [] };
		});
		return { ...totalUp(world, players), ...this.ledger.close(), faults: this.faults };
	}

	private isDue(everySec: number): boolean {
		return this.random.next() < 1 / everySec;
	}

	private anyOf<T extends defined>(items: readonly T[]): T {
		return items[this.random.integer(0, items.size() - 1)];
	}

	private startServer(): Server {
		const server = putOnSale(this.world.startServer({ frameRate: SERVER_FRAME_RATE }));
		this.ledger.watch(server);
		this.alterServer?.(server);
		return server;
	}

	private join({ name, input, bots }: Traveller, server = this.anyOf(this.servers)): void {
		const { pace, fps } = this.options;
		// A server never holds one user twice, so a connection that still lingers there goes first.
		for (const { client } of bots) if (client.server === server) client.leave();
		bots.push(joinBot(server, { input, pace, seed: this.random.integer(1, 2 ** 30) }, { name, frameRate: fps }));
	}

	private stopServer(server: Server, crashes: boolean): void {
		this.faults += 1;
		this.servers[this.servers.indexOf(server)] = this.startServer();
		if (!crashes) {
			server.shutdown();
			return;
		}
		this.ledger.noteCrash(server);
		server.crash();
	}

	private breakSomething(): void {
		const { world, random, servers } = this;
		if (world.now >= this.storesRestUntil && this.isDue(EVERY.storeOutage)) {
			const seconds = breakStores(this.anyOf(servers), random);
			this.ledger.noteOutage(seconds);
			this.storesRestUntil = world.now + seconds + STORE_REST_SEC;
			this.faults += 1;
		}
		if (this.isDue(EVERY.otherOutage)) {
			breakAnotherService(servers[0], random);
			this.faults += 1;
		}
		if (this.isDue(EVERY.shutdown)) this.stopServer(this.anyOf(servers), false);
		if (this.isDue(EVERY.crash)) this.stopServer(this.anyOf(servers), true);
	}

	/** The old server can be slow to notice, so that for a moment the player, and their receipts, are on two. */
	private hop(traveller: Traveller): void {
		const [old, to] = [latest(traveller), this.anyOf(this.servers)];
		if (to === old.server || this.random.next() < 0.5) old.leave();
		else this.world.after(this.random.between(0.3, 3), () => old.leave());
		this.join(traveller, to);
	}

	private takeTurn(traveller: Traveller): void {
		const { world, random } = this;
		const client = latest(traveller);
		if (!client.isRunning()) return this.join(traveller);
		const level = findSession(client)?.data.level ?? 0;
		if (level > this.options.level) traveller.minutesToLevel[tostring(level)] ??= math.round(world.now / 6) / 10;

		const receipts = marketOf(world).receipts.filter(({ userId }) => userId === client.userId);
		if (!receipts.isEmpty() && this.isDue(EVERY.repeatReceipt)) {
			const receipt = receipts[math.max(0, receipts.size() - random.integer(1, 5))];
			for (const { context } of this.servers) marketOf(world).deliver(context, receipt);
			this.faults += 1;
		}
		if (this.isDue(EVERY.buy)) {
			buy(client, this.anyOf(Products.ids));
			if (random.next() >= TROUBLE_AFTER_PURCHASE) return;
			world.wait(random.between(0, 1));
			if (random.next() < 0.25) this.stopServer(client.server, true);
			else this.hop(traveller);
		} else if (this.isDue(EVERY.hop)) this.hop(traveller);
	}

	/** Everyone comes back once more to a cloud that works, so that each open receipt gets its chance. */
	private finish(): void {
		const { world, travellers } = this;
		cloudOf(world).heal();
		for (const { bots } of travellers) for (const { client } of bots) client.leave();
		const clients = travellers.map(({ name }) => this.servers[0].join({ name, frameRate: this.options.fps }));
		const isSettled = () => marketOf(world).receipts.every(({ isResolved }) => isResolved);
		world.waitUntil(
			() => clients.every((client) => findSession(client) !== undefined),
			"the last loads",
			Saves.loadDeadlineSec,
		);
		// A receipt that stays open is the ledger's to report.
		pcall(() => world.waitUntil(isSettled));
		for (const server of this.servers) server.shutdown();
		assert(!travellers.some(({ name }) => isLocked(world, name)), "a save is still locked after the last shutdown");
	}
}

/** `alterServer` sees each server before anyone joins it. */
export function playtestWithFaults(
	world: World,
	options: PlaytestOptions,
	alterServer?: (server: Server) => void,
): FaultResult {
	return new FaultRun(world, options, alterServer).play();
}
