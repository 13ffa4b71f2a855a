import type { CustomerId } from "shared/Config/Customers";
import { LEVEL_CAP } from "shared/Config/Levels";
import { xpToNext } from "shared/Formulas";
import type { PlayerData } from "shared/Types";
import { type Client, cloudOf } from "test/engine";
import { pressButton } from "test/support/benchInput";
import { makeCase, sitAtBench, waitForStep } from "test/support/crafting";
import type { Moment, Moments, Stage } from "test/support/moments";
import { nearlyDone, tapThrough } from "test/support/playing";
import { saveAt, saveMeeting, tycoonUpTo } from "test/support/samples";
import { waitForSession } from "test/support/saves";
import { tour } from "test/support/tour";
import { thrivingSave, veteranSave } from "test/support/veterans";

const devices = ["android", "laptop"] as const;

function finishFor({ join }: Stage, customer: CustomerId, save: Partial<PlayerData> = {}): Client {
	const client = join(veteranSave(9, { bench: nearlyDone(customer), ...save }));
	sitAtBench(client);
	makeCase(client);
	return client;
}

function orderOf(customer: CustomerId): Moment {
	return {
		play: ({ world, join, snap }) => {
			const client = join(saveMeeting(customer, ["patternShelf", "stickerStock", "glossyShelf"]));
			world.wait(6);
			client.trigger("Order");
			world.wait(0.5);
			snap(client);
		},
	};
}

export const moments: Moments = {
	loading: {
		devices,
		play: ({ world, knock, snap }) => {
			cloudOf(world).latency = 5;
			const client = knock();
			world.wait(3);
			snap(client);
		},
	},
	firstOrder: {
		devices,
		play: ({ world, join, snap }) => {
			const client = join();
			snap(client, "sweep");
			world.wait(8);
			snap(client, "arrow");
			client.approach("Order");
			world.wait(0.5);
			snap(client, "prompt");
			client.trigger("Order");
			world.wait(0.5);
			snap(client, "card");
		},
	},
	richOrder: orderOf("richKid"),
	pairOrder: orderOf("oldClub"),
	secondOfPair: {
		play: (stage) => {
			const client = finishFor(stage, "oldClub", { gems: 20 });
			waitForStep(client);
			stage.world.wait(0.6);
			stage.snap(client);
			pressButton(client, "InstantFinish");
			tour(stage, client)("instantFinish");
		},
	},
	reward: {
		devices,
		play: (stage) => {
			const client = finishFor(stage, "normal", { level: 1, xp: 40, tycoon: {} });
			stage.world.wait(1.2);
			stage.snap(client);
			client.gui("Unlocks");
			stage.world.wait(2);
			stage.snap(client, "levelUp");
		},
	},
	levelUps: {
		play: ({ world, server, join, snap }) => {
			const client = join(veteranSave(2));
			const session = waitForSession(client);
			const { grantXp } = server.require<typeof import("server/Services/ProgressionService")>(
				"ServerScriptService.Services.ProgressionService",
			);
			for (const level of $range(3, LEVEL_CAP)) {
				server.run(() => grantXp(session, xpToNext(level - 1)));
				world.wait(2.5);
				snap(client, tostring(level));
				client.tap("Continue");
			}
		},
	},
	prestige: {
		play: (stage) => {
			const client = finishFor(stage, "normal", { level: 10, xp: 1490 });
			client.tap("Continue");
			stage.world.wait(1.5);
			stage.snap(client);
		},
	},
	thiefChase: {
		devices,
		play: (stage) => {
			const client = finishFor(stage, "thief");
			stage.world.waitUntil(() => client.find("PlayerGui.ThiefWarning"), "the warning");
			stage.world.wait(0.3);
			stage.snap(client, "warning");
			client.gui("StopThief");
			stage.world.wait(1);
			stage.snap(client);
		},
	},
	haggle: {
		devices,
		play: (stage) => {
			const client = finishFor(stage, "richKid");
			stage.world.wait(2);
			stage.snap(client);
			client.tap("Haggle");
			stage.world.wait(2);
			stage.snap(client, "reward");
		},
	},
	freestyle: {
		devices,
		play: ({ world, join, snap }) => {
			const client = join(saveAt(5, tycoonUpTo(4)));
			client.trigger("Bench");
			world.wait(0.5);
			snap(client);
			client.tap("StartFreestyle");
			waitForStep(client);
			world.wait(0.6);
			snap(client, "bench");
			pressButton(client, "PutDown");
			world.wait(0.5);
			client.trigger("Bench");
			tapThrough(client);
			snap(client, "putDown");
			client.tap("Discard");
			tapThrough(client);
			snap(client, "discard");
		},
	},
	welcomeBack: {
		devices,
		play: ({ world, join, snap }) => snap(join(thrivingSave(world, 5 * 3600))),
	},
};
