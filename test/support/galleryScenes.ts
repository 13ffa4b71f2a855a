import { GalleryCloud } from "shared/Config/Gallery";
import { weekStart } from "shared/Rules/week";
import { type Client, cloudOf, type Server, type World } from "test/engine";
import { thisWeek } from "./galleryCloud";
import { textsIn } from "./plots";

/** Long enough for a like to be saved and then flushed. */
export const LIKE_TRIP_SEC = GalleryCloud.flushSec + 15;
/** By this long into a week, every server has come to the last one's freeze. */
export const ALL_FROZEN_SEC = GalleryCloud.freezeAfterSec + GalleryCloud.freezeSpreadSec + 1;

/** These scenarios span many minutes, so their servers draw few frames. */
export function slowServer(world: World): Server {
	return world.startServer({ frameRate: 10 });
}

/** Moves the clocks to this many seconds after the start of a week, without running anything. */
export function jumpTo(world: World, week: number, seconds: number): void {
	world.shiftClock(weekStart(week) + seconds - world.unixTime());
}

/** Ends this week, and runs until its freeze and its prizes are through. Returns the week that ended. */
export function endWeek(world: World): number {
	const week = thisWeek(world);
	jumpTo(world, week + 1, ALL_FROZEN_SEC);
	world.wait(20);
	return week;
}

/** The most that a server sent of these requests within any one minute. */
export function busiestMinute(server: Server, service: string, methods: readonly string[]): number {
	const times = cloudOf(server.world)
		.requests.filter((it) => it.server === server.context && it.service === service && methods.includes(it.method))
		.map(({ time }) => time);
	return times.reduce((most, from) => math.max(most, times.filter((at) => at >= from && at < from + 60).size()), 0);
}

/** The owner's tools, as Studio's command bar requires them. */
export function runAsOwner(
	server: Server,
	work: (admin: typeof import("server/Services/GalleryService/admin")) => void,
): void {
	const admin = server.require<Parameters<typeof work>[0]>("ServerScriptService.Services.GalleryService.admin");
	server.run(() => work(admin));
}

/** What is written on one of the square's surfaces, on this client. */
export function lettering(client: Client, name: string): string {
	const surface = client.get("Workspace.GallerySquare").FindFirstChild(name) ?? error(`There is no ${name}`, 2);
	return textsIn(surface)
		.filter((text) => text !== "")
		.join(" | ");
}
