import { sum } from "shared/Formulas";
import type { Client, Server, World } from "test/engine";
import { CLIENT_FRAME_SEC, percentile, SERVER_FRAME_SEC, timeFrames } from "./frames";
import type { Bot } from "test/support/bots";
import { clearScreen, fillTown, fullSave, IN_THE_SQUARE, joinFullBot, joinWith, moveTo } from "./town";

/** Clients that are not being timed draw few frames. It changes nothing that they send or receive. */
const IDLE_FRAME_RATE = 5;
const WARM_UP_SEC = 30;
const SMOOTH_SEC = 60;

export interface FullTown {
	readonly server: Server;
	readonly bots: readonly Bot[];
	/** The eighth owner, who leaves the shop to the staff and stands in the square. */
	readonly watcher: Client;
}

export function openFullTown(world: World, random: Random): FullTown {
	const server = world.startServer();
	const bots = fillTown(server, random, IDLE_FRAME_RATE);
	world.wait(2);
	const watcher = joinWith(server, fullSave(random), { frameRate: IDLE_FRAME_RATE });
	clearScreen(watcher);
	moveTo(watcher, IN_THE_SQUARE);
	world.wait(WARM_UP_SEC);
	return { server, bots, watcher };
}

/** Lets the town play, and keeps what the watcher is sent and how long the server's frames take. */
export function record({ server, watcher }: FullTown, seconds: number) {
	const { traffic, world } = watcher;
	const [bytesBefore, since] = [traffic.bytes.toClient, world.now];
	const frames = timeFrames(world, () => world.wait(seconds))(server);
	return {
		packets: traffic.messages.mapFiltered(({ remote, args, time }) =>
			remote === "PlotState" && time > since ? (args[0] as buffer) : undefined,
		),
		clientBytesPerSecond: (traffic.bytes.toClient - bytesBefore) / seconds,
		serverFrameShare: percentile(frames, 0.99) / SERVER_FRAME_SEC,
		serverLoad: sum(frames, (frame) => frame) / seconds,
	};
}

/** The worse of the watcher in the square and a bot at work on a phone, at 60 frames a second. */
export function measureClientFrames({ bots, watcher }: FullTown) {
	const clients = [watcher, bots[0].client];
	for (const client of clients) client.setFrameRate(1 / CLIENT_FRAME_SEC);
	const framesOf = timeFrames(watcher.world, () => watcher.world.wait(SMOOTH_SEC));
	for (const client of clients) client.setFrameRate(IDLE_FRAME_RATE);
	const [square, bench] = clients.map((client) => percentile(framesOf(client), 0.99) / CLIENT_FRAME_SEC);
	return { clientFrameShare: math.max(square, bench), clientFrames: { square, bench } };
}

/** Seconds of the server's time a second, with one bot in one full shop. */
export function loadOfOneShop(world: World, random: Random, seconds: number): number {
	const server = world.startServer();
	joinFullBot(server, random, IDLE_FRAME_RATE);
	world.wait(WARM_UP_SEC);
	return sum(timeFrames(world, () => world.wait(seconds))(server), (frame) => frame) / seconds;
}
