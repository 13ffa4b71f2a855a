import { Monetization } from "shared/Config/Monetization";
import { xpToNext } from "shared/Formulas";
import { albumText } from "shared/Locale/phone";
import type { PlayerData } from "shared/Types";
import { type Client, cloudOf, type JoinOptions, marketOf, type World } from "test/engine";
import { progressionOn } from "test/support/inside";
import { saveWithJob, sitAtBench } from "test/support/crafting";
import { buy, putOnSale, testIdOf } from "test/support/market";
import { assertSame } from "test/support/same";
import { jobAt } from "test/support/samples";
import { putSave, storedSave, waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";
import { sampleAlbum, veteranSave } from "test/support/veterans";

function enter(world: World, changes: Partial<PlayerData> = {}, options: JoinOptions = {}, isOnSale = true) {
	putSave(world, "Ana", veteranSave(3, changes));
	const server = world.startServer({ frameRate: 15 });
	const ana = server.join({ name: "Ana", device: "android", frameRate: 15, ...options });
	const { data } = waitForSession(ana);
	if (isOnSale) for (const peer of [server, ana]) putOnSale(peer);
	ana.waitForText(" XP");
	return { ana, data };
}

function openApp(ana: Client, app: string): void {
	if (ana.input() === "gamepad") ana.press("ButtonY");
	else ana.tap("Phone");
	ana.tap(`App.${app}`);
}

export = () => {
	it("sells gems at the price that Roblox reports, thanks the buyer and shows the save", () =>
		scenario((world) => {
			const { ana, data } = enter(world);
			openApp(ana, "store");
			ana.tap("170 Robux");
			marketOf(world).answerPrompt(ana, true);
			ana.waitForText("250 gems: thank you!");
			ana.waitForText("Saving");
			world.wait(2.5);
			assertSame([data.gems, storedSave(world, "Ana").gems], [250, 250]);
			expect(ana.sees("Saving")).to.equal(false);
		}));

	it("sells a pass to a gamepad, gives nothing for a cancelled prompt, and then shows it as owned", () =>
		scenario((world) => {
			const { ana, data } = enter(world, {}, { device: "console" });
			openApp(ana, "store");
			for (const buys of [false, true]) {
				ana.waitForText("350 Robux");
				ana.tap("Buy.doubleCash");
				marketOf(world).answerPrompt(ana, buys);
				world.wait(1);
				expect(data.passes.doubleCash === true).to.equal(buys);
			}
			expect(ana.findGui("Buy.doubleCash")).never.to.be.ok();
		}));

	it("sells nothing whose price it could not get, until a retry gets it", () =>
		scenario((world) => {
			cloudOf(world).fail({
				service: "Marketplace",
				method: "GetProductInfoAsync",
				key: `${testIdOf("gems80")}`,
				times: 1,
			});
			const { ana } = enter(world);
			openApp(ana, "store");
			ana.tap("RETRY");
			expect(marketOf(world).prompts.size()).to.equal(0);
			ana.waitForText("60 Robux");
		}));

	it("hides what has no id, and still sells a boost for gems after asking", () =>
		scenario((world) => {
			const { ana, data } = enter(world, { gems: 30 }, {}, false);
			openApp(ana, "store");
			ana.tap("GemBoost");
			expect(data.gems).to.equal(30);
			ana.tap("Yes");
			expect(ana.sees("Robux")).to.equal(false);
			ana.tap("Close");
			ana.waitForText("2x cash: 15 min");
			expect(data.gems).to.equal(30 - Monetization.boostGems);
		}));

	it("sells an item with no id for pretend in Studio", () =>
		scenario(
			(world) => {
				const server = world.startServer({ frameRate: 15 });
				const ana = server.join({ frameRate: 15 });
				const { data } = waitForSession(ana);
				ana.tap("Skip");
				openApp(ana, "store");
				ana.tap("Buy.gems80");
				ana.tap("Buy.vip");
				world.wait(1);
				assertSame([data.gems, data.passes.vip], [80, true]);
			},
			{ studio: { apiAccess: false } },
		));

	it("offers the pass of a locked rack slot, and opens the slot on purchase", () =>
		scenario((world) => {
			const { ana } = enter(world, sampleAlbum(1));
			openApp(ana, "album");
			ana.tap("RackSlot.4");
			ana.tap("150 Robux");
			assertSame(marketOf(world).prompts.get(ana.userId), { kind: "GamePass", id: testIdOf("biggerRack") });
			marketOf(world).answerPrompt(ana, true);
			world.wait(1);
			ana.tap("RackSlot.4");
			ana.waitForText(albumText.pickCase.en);
		}));

	it("shows the step's tool pass at the bench, and takes it away once it is bought", () =>
		scenario((world) => {
			const { ana, data } = enter(world, saveWithJob(jobAt("paint")));
			sitAtBench(ana);
			ana.tap("Offer.wideSpray");
			ana.tap("100 Robux");
			marketOf(world).answerPrompt(ana, true);
			ana.waitForText("Wide Spray: thank you!");
			expect(data.passes.wideSpray).to.equal(true);
			expect(ana.findGui("Offer.wideSpray")).never.to.be.ok();
		}));

	it("offers the Starter Pack once, after the level-up to 3, and never again", () =>
		scenario((world) => {
			const { seenTips } = veteranSave(2);
			const { ana } = enter(world, { level: 2, seenTips: { ...seenTips, starterPack: false } });
			world.wait(2);
			expect(ana.sees("Starter Pack")).to.equal(false);
			const progression = progressionOn(ana.server);
			const session = waitForSession(ana);
			ana.server.run(() => progression.grantXp(session, xpToNext(2)));
			world.wait(2);
			expect(ana.sees("Starter Pack")).to.equal(false);
			ana.tap("Continue");
			ana.waitForText("Starter Pack");
			ana.tap("No");
			world.wait(1);

			ana.leave();
			const back = ana.server.join({ name: "Ana", frameRate: 15 });
			waitForSession(back);
			putOnSale(back).waitForText(" XP");
			world.wait(2);
			expect(back.sees("Starter Pack")).to.equal(false);
		}));

	it("tags a VIP's chat messages, and nobody else's", () =>
		scenario((world) => {
			const { ana } = enter(world);
			const prefix = () => {
				const { context } = ana;
				const TextSource = context.create("TextSource", { UserId: ana.userId }).instance;
				const message = context.create("TextChatMessage", { TextSource, PrefixText: "Ana:" }).instance;
				const decorate = context.service("TextChatService").callback("OnIncomingMessage")!;
				return ana.run(() => decorate(message) as TextChatMessageProperties | undefined)?.PrefixText;
			};
			expect(prefix()).never.to.be.ok();
			buy(ana, "vip");
			world.wait(1);
			expect(prefix()).to.equal('<font color="#ffd23f">👑 VIP</font> Ana:');
		}));
};
