import { PrivateTowns } from "shared/Config/Social";
import { formatTownCode } from "shared/Rules/townCode";
import type { Refusal } from "shared/Types";
import { type Client, cloudOf, teleportsOf, type World } from "test/engine";
import { RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";

function arrivalOf(world: World, name: string): Client {
	return world.waitUntil(() => teleportsOf(world).arrivals.get(name), `${name} to be teleported`);
}

/** Ana opens a town, and Ben stays behind on the public server. */
function withTown(world: World) {
	const ana = rawPlayer(world, { cash: 70 });
	const ben = new RawPlayer(ana.client.server, "Ben");
	ana.ask("OpenTown");
	const host = arrivalOf(world, "Ana");
	const session = waitForSession(host);
	return { ben, host, session, code: world.waitUntil(() => session.live.townCode, "the town's code") };
}

/** Why the trip was turned down, at once or on the way. */
function refusalOf(player: RawPlayer, ...request: ["OpenTown"] | ["JoinTown", string]): Refusal {
	const before = player.heard("Refused").size();
	player.world.wait(5);
	player.client.fire(request[0], request[1]);
	const { reason } = player.world.waitUntil(() => player.heard("Refused")[before], "a refusal", 40);
	assert(player.session.live.isTravelling === undefined, "the player is still on their way");
	return reason;
}

export = () => {
	it("takes its founder there with their save, and a friend who types the code any old way", () =>
		scenario((world) => {
			const { ben, host, session, code } = withTown(world);
			expect(host.server).never.to.equal(ben.client.server);
			expect(session.data.cash).to.equal(70);
			ben.ask("JoinTown", ` ${formatTownCode(code).lower()} `);
			const friend = arrivalOf(world, "Ben");
			expect(friend.server).to.equal(host.server);
			expect(waitForSession(friend).live.townCode).to.equal(code);
		}));

	it("says that a code is wrong, or has run out", () =>
		scenario((world) => {
			const { ben, host, code } = withTown(world);
			for (const typed of ["", "hello", "💖💖", code === "BBBBBB" ? "CCCCCC" : "BBBBBB"]) {
				expect(refusalOf(ben, "JoinTown", typed)).to.equal("wrongTownCode");
			}
			host.server.shutdown();
			world.shiftClock(PrivateTowns.lifetimeSec);
			expect(refusalOf(ben, "JoinTown", code)).to.equal("townExpired");
		}));

	it("keeps the code of a town that is in use alive", () =>
		scenario((world) => {
			const { host, code } = withTown(world);
			const expiry = () => cloudOf(world).read<{ expiresAt: number }>(PrivateTowns.store, code)!.expiresAt;
			const first = expiry();
			world.servers[0].shutdown();
			host.setFrameRate(0.1);
			host.server.context.frameRate = 1;
			world.wait(PrivateTowns.renewSec + 5);
			expect(expiry() > first).to.equal(true);
		}));

	it("says that a town is full, and that the player is in it already", () =>
		scenario((world) => {
			const { ben, host, code } = withTown(world);
			const cy = new RawPlayer(host.server, "Cy");
			expect(refusalOf(cy, "JoinTown", code)).to.equal("alreadyInTown");
			host.server.context.service("Players").set("MaxPlayers", 2);
			expect(refusalOf(ben, "JoinTown", code)).to.equal("townIsFull");
		}));

	it("says that a trip failed, however it did, and lets the player try again", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			const cloud = cloudOf(world);
			cloud.fail({ service: "Teleport", method: "ReserveServerAsync", times: 1 });
			expect(refusalOf(ana, "OpenTown")).to.equal("townsDown");
			cloud.fail({ service: "DataStore", method: "GetAsync", key: "BBBBBB", times: 1 });
			expect(refusalOf(ana, "JoinTown", "bbb bbb")).to.equal("townsDown");
			for (const effect of ["error", "landed"] as const) {
				cloud.fail({ service: "Teleport", method: "TeleportAsync", times: 1, effect });
				expect(refusalOf(ana, "OpenTown")).to.equal("teleportFailed");
			}
			cloud.fail({ service: "Teleport", method: "ReserveServerAsync", times: 1, effect: "slow", delay: 100 });
			expect(refusalOf(ana, "OpenTown")).to.equal("teleportFailed");
			ana.ask("OpenTown");
			arrivalOf(world, "Ana");
		}));

	it("says that there are none in Studio", () =>
		scenario((world) => expect(refusalOf(rawPlayer(world), "OpenTown")).to.equal("notInStudio"), {
			studio: { apiAccess: true },
		}));
};
