import type { CustomerId } from "shared/Config/Customers";
import type { PlayerData } from "shared/Types";
import type { JoinOptions, World } from "test/engine";
import { pressButton } from "test/support/benchInput";
import { makeCase, sitAtBench, waitForStep } from "test/support/crafting";
import { nearlyDone, openPhone, type Playing, startPlaying, tapThrough } from "test/support/playing";
import { assertSame } from "test/support/same";
import { saveAt } from "test/support/samples";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

function finishFor(world: World, customer: CustomerId, save?: Partial<PlayerData>, options?: JoinOptions): Playing {
	const changes = { tycoon: {}, bench: nearlyDone(customer), ...save };
	const playing = startPlaying(world, veteranSave(9, changes), options);
	sitAtBench(playing.client);
	makeCase(playing.client);
	return playing;
}

export = (): void => {
	describe("the order card", () => {
		it("shows who wants what, and takes the order only when told to", () =>
			scenario((world) => {
				const { client, data } = startPlaying(world, { seenTips: { intro: true } });
				world.wait(8);
				client.trigger("Order");
				for (const words of ["Mia", "Aphone 18", "Bubblegum Pink", "🍬", "31+", "+26 XP"])
					client.gui(words, "Group");
				tapThrough(client, "Close");
				expect(data.bench).never.to.be.ok();

				openPhone(client, "App.orders", "VIEW", "I'LL MAKE IT!");
				expect(data.bench?.order?.request.baseColor).to.equal("bubblegumPink");
			}));

		it("shows the XP that the 2x XP pass will pay", () =>
			scenario((world) => {
				const { client } = startPlaying(world, { seenTips: { intro: true }, passes: { doubleXp: true } });
				world.wait(8);
				client.trigger("Order");
				expect(client.sees("+52 XP")).to.equal(true);
			}));

		it("says why a second order cannot be taken", () =>
			scenario((world) => {
				const { client } = startPlaying(world, veteranSave(1, { bench: nearlyDone("normal") }));
				world.wait(16);
				openPhone(client, "App.orders", "VIEW", "MakeIt");
				expect(client.sees("Finish the case on your bench first.")).to.equal(true);
			}));
	});

	describe("the reward", () => {
		it("follows the finale, closes itself, and hands over to the level-up and the HUD", () =>
			scenario((world) => {
				const { client } = finishFor(world, "normal", { level: 1, xp: 40 });
				assertSame(
					client.texts("Receipt").filter((text) => text.match("^[%+%-]")[0] !== undefined),
					["+31", "+8", "+6", "-"],
				);
				expect(client.sees("+45")).to.equal(true);
				world.wait(4.5);
				for (const words of ["LEVEL 2!", "+5", "Pattern Shelf", "Lavender", "4 patterns", "Stool"])
					client.gui(words);
				client.tap("AWESOME!");
				world.wait(2);
				assertSame([client.texts("Cash")[1], client.texts("Gems")[1]], ["45", "5"]);
				expect(client.sees("16 / 120 XP")).to.equal(true);
			}));

		it("for the Old Club's first case leaves the bench free for the second", () =>
			scenario((world) => {
				const { client, data } = finishFor(world, "oldClub");
				expect(client.sees("Now make its twin")).to.equal(true);
				expect(client.findGui("Receipt")).never.to.be.ok();
				const firstPay = data.cash;
				makeCase(client);
				expect(client.sees(`+${data.cash - firstPay}`)).to.equal(true);
				expect(client.sees("+42 XP")).to.equal(true);
			}));

		it("is followed by a Prestige Star at the cap", () =>
			scenario((world) => {
				const { client } = finishFor(world, "normal", { level: 10, xp: 1490 });
				client.tap("NICE!");
				client.waitForText("PRESTIGE STAR 1!");
				client.tap("Continue");
				assertSame(client.texts("Prestige"), ["⭐", "1"]);
			}));
	});

	describe("a thief", () => {
		it("pays in full when stopped, by gamepad too", () =>
			scenario((world) => {
				const { client, data } = finishFor(world, "thief", {}, { device: "console" });
				client.waitForText("STOP THIEF!");
				const camera = client.game.GetService("Workspace").CurrentCamera!;
				expect(camera.CameraType.Name).to.equal("Scriptable");
				client.press("ButtonA");
				client.waitForText("I'll pay!");
				expect(camera.CameraType.Name).to.equal("Custom");
				assertSame([data.stats.thievesCaught, data.cash], [1, 53]);
			}));

		it("gets away after three seconds, for less", () =>
			scenario((world) => {
				const { client, data } = finishFor(world, "thief");
				client.waitForText("STOP THIEF!");
				world.wait(2.5);
				expect(client.sees("STOP THIEF!")).to.equal(true);
				client.waitForText("He ran");
				assertSame([data.stats.thievesCaught, data.cash], [0, 23]);
			}));
	});

	describe("the Rich Kid's offer", () => {
		for (const answer of ["DEAL!", "HAGGLE"]) {
			it(`is paid once after ${answer}, though tapped twice`, () =>
				scenario((world) => {
					const { client, data } = finishFor(world, "richKid", {}, { lag: 0.3 });
					client.gui(answer);
					const offer = data.bench!.offer!;
					expect(client.sees(`pay you ${math.round(90 * offer + 1e-6)} for it`)).to.equal(true);
					client.tap(answer);
					client.tap(answer);
					client.gui("Receipt");
					const multiplier = client.sees("you win") ? offer * 1.25 : offer;
					expect(data.cash).to.equal(math.round(90 * multiplier + 1e-6));
					expect(client.sees("you win") || client.sees("offer stands")).to.equal(answer === "HAGGLE");
					world.wait(1);
					expect(client.sees("Too late")).to.equal(false);
				}));
		}
	});

	describe("freestyle", () => {
		it("starts with the picked device and steps, and can be put down and thrown away", () =>
			scenario((world) => {
				const { client, data } = startPlaying(world, saveAt(4, ["patternShelf", "stickerStock"]));
				client.trigger("Bench");
				client.tap("Device.tablet");
				expect(client.sees("Level up to unlock this.")).to.equal(true);
				tapThrough(client, "Device.samsam", "Extra.pattern", "StartFreestyle");
				assertSame(data.bench!.steps, ["shape", "paint", "smooth", "sticker", "clean"]);
				expect(waitForStep(client).recipe.device).to.equal("samsam");

				pressButton(client, "PutDown");
				world.wait(0.5);
				client.trigger("Bench");
				tapThrough(client, "Discard", "No");
				expect(data.bench).to.be.ok();
				tapThrough(client, "Discard", "Yes");
				expect(data.bench).never.to.be.ok();
			}));
	});
};
