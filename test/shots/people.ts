import type { CustomerId } from "shared/Config/Customers";
import { plotOrigin } from "shared/Config/Layout";
import type { PlayerData } from "shared/Types";
import { expecting } from "test/support/figures";
import { lookFrom } from "test/support/lookFrom";
import type { Moment, Moments, Stage } from "test/support/moments";
import { RawPlayer } from "test/support/RawPlayer";
import { sampleEmployee, saveAt, tycoonUpTo } from "test/support/samples";

/** A visitor's view of Ana's shop, with the camera placed in plot space. */
function visit(
	{ server, snap }: Stage,
	save: PlayerData,
): [RawPlayer, (name: string, from: Vector3, to: Vector3) => void] {
	const ana = new RawPlayer(server, "Ana", save);
	const ben = new RawPlayer(server, "Ben", undefined, { device: "laptop" });
	ben.standAt(new CFrame(11, 0, 3), 1);
	const origin = plotOrigin(1);
	return [
		ana,
		(name, from, to) => snap(ben.client, name, lookFrom(ben.client, origin.mul(CFrame.lookAt(from, to)), 50)),
	];
}

function customer(customerType: CustomerId): Moment {
	return {
		devices: ["laptop"],
		isScenery: true,
		play: (stage) => {
			const { world } = stage;
			const [ana, look] = visit(stage, expecting(customerType));
			const id = ana.serve();
			if (customerType === "oldClub") ana.work();
			if (customerType === "richKid") ana.ask("RichKidAccept", id);
			ana.standAt(new CFrame(-3, 0, 22));
			if (customerType !== "thief") return look("pickup", new Vector3(-8.6, 7, 23), new Vector3(-7.8, 4.4, 13.5));
			const [street, door] = [new Vector3(3, 6.5, -13), new Vector3(0, 4, 0)];
			ana.waitForOrder("THIEF_RUN");
			world.wait(2.5);
			look("running", street, door);
			ana.ask("StopThief", id);
			look("caught", street, door);
		},
	};
}

export const moments: Moments = {
	normalCustomer: customer("normal"),
	fancyCustomer: customer("fancy"),
	thief: customer("thief"),
	oldClub: customer("oldClub"),
	richKid: customer("richKid"),
	busyShop: {
		devices: ["laptop"],
		isScenery: true,
		play: (stage) => {
			const skills = { pattern: true, sticker: true, glossy: true };
			const employees = ["Jules", "Nara", "Bo"].map((name) => sampleEmployee({ name, skills }));
			const [, look] = visit(stage, { ...saveAt(10, tycoonUpTo(10)), employees });
			stage.world.wait(78);
			look("staff", new Vector3(15, 9, 30), new Vector3(3, 4, 20));
			look("waiting", new Vector3(-12, 17, 0.5), new Vector3(1.5, 4, 12));
		},
	},
};
