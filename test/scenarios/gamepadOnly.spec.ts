import { Square } from "shared/Config/Layout";
import { LEVEL_CAP } from "shared/Config/Levels";
import type { PlayerData } from "shared/Types";
import type { Client, World } from "test/engine";
import { pressButton } from "test/support/benchInput";
import { makeCase, sitAtBench, takeOrderToBench, waitForStep } from "test/support/crafting";
import { seedEntry, thisWeek } from "test/support/galleryCloud";
import { nearlyDone, openPhone, startPlaying, tapThrough } from "test/support/playing";
import { scenario } from "test/support/scenario";
import { watchSelection } from "test/support/selectionWatch";
import { thrivingSave, veteranSave } from "test/support/veterans";

function onConsole(world: World, save?: Partial<PlayerData>) {
	const { client, data } = startPlaying(world, save, { device: "console" });
	const watch = watchSelection(client);
	const waitFor = (name: string) => world.waitUntil(() => watch.screen() === name, `the ${name} screen`);
	return { client, data, waitFor, ...watch };
}

function back(client: Client, times = 1): void {
	for (const _ of $range(1, times)) {
		client.world.wait(0.5);
		client.press("ButtonB");
	}
}

export = () => {
	it("goes from spawn to level 2, backing out of each screen with B", () =>
		scenario((world) => {
			const { client, data, waitFor, assertToured } = onConsole(world, { xp: 40 });
			back(client);
			world.wait(8);
			client.trigger("Order");
			waitFor("orderCard");
			back(client);
			takeOrderToBench(client);
			makeCase(client);
			for (const news of ["reward", "levelUp"]) {
				waitFor(news);
				back(client);
			}
			expect(data.level).to.equal(2);
			assertToured("first case");
			expect(client.input()).to.equal("gamepad");
		}));

	it("opens every app with A, and leaves it with B", () =>
		scenario((world) => {
			const { client, screen } = onConsole(world, { ...thrivingSave(world), level: LEVEL_CAP });
			openPhone(client);
			const apps = client
				.get("PlayerGui.Phone")
				.GetDescendants()
				.map(({ Name }) => Name)
				.filter((name) => name.sub(1, 4) === "App.");
			expect(apps.size() >= 11).to.equal(true);
			for (const app of apps) {
				tapThrough(client, app);
				expect(client.findGui(app)).to.equal(undefined);
				back(client);
				expect(client.gui(app)).to.be.ok();
			}
			back(client);
			expect(screen()).to.equal("hud");
		}));

	it("is welcomed back, buys decor, enters a code and starts a freestyle case", () =>
		scenario((world) => {
			const { client, data, waitFor, assertToured } = onConsole(world, thrivingSave(world, 5 * 3600));
			waitFor("welcomeBack");
			back(client);

			openPhone(client, "App.decor", "Slot.sofa", "Choose");
			expect(data.decor.sofa).to.be.ok();
			tapThrough(client, "Next", "Next", "Choose");
			client.gui("Yes");
			const { gems } = data;
			back(client, 3);

			tapThrough(client, "App.codes", "Code");
			client.write("gallery");
			tapThrough(client, "Redeem");
			expect(data.gems).to.equal(gems + 20);
			back(client, 2);

			client.trigger("Bench");
			client.tap("StartFreestyle");
			waitForStep(client);
			pressButton(client, "PutDown");
			waitFor("hud");
			client.trigger("Bench");
			client.gui("Resume");
			back(client);
			assertToured("shop");
		}));

	it("collects a gallery prize, likes a case and takes a photo", () =>
		scenario((world) => {
			const lastWeek = thisWeek(world) - 1;
			seedEntry(world, world.userIdOf("Ana"), { week: lastWeek, likes: 12 });
			seedEntry(world, world.userIdOf("Ben"));
			const save = thrivingSave(world);
			const gallery = { ...save.gallery, settledWeek: lastWeek - 1 };
			const { client, data, waitFor, assertToured } = onConsole(world, { ...save, gallery, minutesPlayed: 60 });
			waitFor("galleryPrize");
			back(client);

			openPhone(client, "App.gallery", "Gallery.vote", "Like");
			expect(data.gallery.liked.size()).to.equal(1);
			back(client, 3);

			client.walkTo(Square.photoSpot.Position, 5);
			client.trigger("PhotoSpot");
			waitFor("photo");
			back(client);
			assertToured("gallery");
		}));

	for (const [customer, button] of [
		["thief", "StopThief"],
		["richKid", "Haggle"],
	] as const) {
		it(`answers a ${customer}`, () =>
			scenario((world) => {
				const save = veteranSave(9, { tycoon: {}, bench: nearlyDone(customer) });
				const { client, data, waitFor, assertToured } = onConsole(world, save);
				sitAtBench(client);
				makeCase(client);
				client.tap(button);
				waitFor("reward");
				back(client);
				expect(data.cash > 0).to.equal(true);
				assertToured(customer);
			}));
	}
};
