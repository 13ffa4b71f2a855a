import type { Session } from "server/Core/Sessions";
import { plotOrigin, Spots } from "shared/Config/Layout";
import { Steps } from "shared/Config/Steps";
import type { Order, OrderState, ShopState } from "shared/PlotState";
import type { MessageName, Messages, RequestArgs, RequestName } from "shared/Remotes";
import { nextStep, shapesFor } from "shared/Rules/craft";
import type { BenchJob, PlayerData, Refusal, StepChoice, StepResult } from "shared/Types";
import type { Client, JoinOptions, Server, World } from "test/engine";
import { shopsOn } from "./inside";
import { putSave, waitForSession } from "./saves";

/** Long enough for a request to be answered, and for the next one to be within any rate but the slowest. */
const ANSWER_SEC = 0.55;
/** These scenarios are about the server, so their clients and servers draw few frames. */
export const SLOW_FRAMES = { frameRate: 10 } as const;

/** The choices that meet a job's request, for any of its steps. */
export function matchingChoice(job: BenchJob): StepChoice {
	const { shape, baseColor, pattern, patternColor, sticker } = job.order?.request ?? {};
	return {
		shape: shape ?? shapesFor(job)[0],
		color: nextStep(job) === "paint" ? (baseColor ?? "skyBlue") : (patternColor ?? "snowWhite"),
		pattern: pattern ?? "stripes",
		stickers: sticker !== undefined ? [{ id: sticker, u: 0.5, v: 0.7, s: 1, r: 0 }] : [],
	};
}

/** A player who fires remotes instead of using the screen, as a modified client could. For testing the server. */
export class RawPlayer {
	public readonly client: Client;
	public readonly session: Session;
	public readonly data: PlayerData;
	public readonly world: World;

	/** Joins, with this save if one is given, and waits until play can begin. */
	public constructor(server: Server, name: string, save?: Partial<PlayerData>, options?: JoinOptions) {
		this.world = server.world;
		if (save) putSave(this.world, name, save);
		this.client = server.join({ name, record: true, ...SLOW_FRAMES, ...options });
		this.session = waitForSession(this.client, 60);
		this.data = this.session.data;
		this.world.waitUntil(() => !this.heard("PlotState").isEmpty(), `${name}'s shop to arrive`);
		this.world.wait(1);
	}

	/** The server's own state of this player's shop. */
	public shop(): ShopState {
		return shopsOn(this.client.server).shopOf(this.session).state;
	}

	public heard<Name extends MessageName>(name: Name): Messages[Name][] {
		return this.client.traffic.messages
			.filter(({ remote }) => remote === name)
			.map(({ args }) => args[0] as Messages[Name]);
	}

	/** Returns why the server refused, if it did. */
	public ask<Name extends RequestName>(name: Name, ...args: RequestArgs<Name>): Refusal | undefined {
		const before = this.heard("Refused").size();
		this.client.fire(name, ...args);
		this.world.wait(ANSWER_SEC);
		return this.heard("Refused")[before]?.reason;
	}

	public sendStep(...args: RequestArgs<"StepDone">): StepResult {
		const before = this.heard("StepResult").size();
		this.client.fire("StepDone", ...args);
		this.world.wait(0.25);
		return this.world.waitUntil(() => this.heard("StepResult")[before], "the answer to a step", 2);
	}

	public standAt(spot: CFrame, plotId = this.session.live.plotId): void {
		this.client.run(() =>
			this.client.player.Character!.PivotTo(
				plotOrigin(plotId)
					.mul(spot)
					.add(new Vector3(0, 3, 0)),
			),
		);
		this.world.wait(ANSWER_SEC);
	}

	public waitForOrder(state: OrderState, timeout = 60): Order {
		return this.world.waitUntil(
			() => this.shop().orders.find((order) => order.state === state),
			`an order to be ${state}`,
			timeout,
		);
	}

	/** Takes the oldest order on the table and starts its clock. Returns its id. */
	public begin(): number {
		const { id } = this.waitForOrder("ON_WAITING_TABLE");
		this.standAt(Spots.benchPlayer);
		const refusal = this.ask("TakeOrder", id) ?? this.ask("StartCraft", id);
		assert(refusal === undefined, refusal);
		return id;
	}

	/** Does the next steps honestly: all that are left of the case, unless told how many. */
	public work(count = this.data.bench!.steps.size() - this.data.bench!.doneSteps, choice?: StepChoice): void {
		for (const _ of $range(1, count)) {
			const job = this.data.bench!;
			const step = nextStep(job)!;
			this.world.wait(Steps.byId[step].minSec);
			const { refusal } = this.sendStep(this.session.live.benchStatus!.orderId, step, {
				...matchingChoice(job),
				...choice,
			});
			assert(refusal === undefined, `${step} was refused: ${refusal}`);
		}
	}

	/** Takes an order and makes its case. Returns its id. */
	public serve(): number {
		const id = this.begin();
		this.work();
		return id;
	}

	/** Leaves, and joins a server with whatever was saved. */
	public rejoin(server = this.client.server, awaySec = 1): RawPlayer {
		this.client.leave();
		this.world.wait(awaySec);
		return new RawPlayer(server, this.client.name);
	}
}

/** One player on a new server. */
export function rawPlayer(world: World, save?: Partial<PlayerData>): RawPlayer {
	return new RawPlayer(world.startServer(SLOW_FRAMES), "Ana", save);
}
