import { Monetization } from "shared/Config/Monetization";
import { jarRate } from "shared/Rules/album";
import { cloudOf, marketOf, type World } from "test/engine";
import { buy, putOnSale, testIdOf } from "test/support/market";
import { RawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";
import type { PlayerData } from "shared/Types";
import { blankCase } from "shared/Rules/craft";

const shopper = (world: World, save?: Partial<PlayerData>) =>
	new RawPlayer(putOnSale(world.startServer(SLOW_FRAMES)), "Ana", save);

const album = [{ id: 1, recipe: blankCase("aphone"), starred: false }];

export = () => {
	it("doubles the cash and the XP of the very next order", () =>
		scenario((world) => {
			const ana = shopper(world);
			buy(ana.client, "doubleCash");
			buy(ana.client, "doubleXp");
			ana.serve();
			const [{ cash, xp }] = ana.heard("Reward");
			assertSame([cash, xp], [90, 52]);
		}));

	it("gives a new VIP the tags, the rack slot, the gold sign and the bonus at once", () =>
		scenario((world) => {
			const ana = shopper(world, { album, nextCaseId: 2 });
			expect(ana.ask("SetDisplay", 8, 1)).to.equal("slotLocked");
			buy(ana.client, "vip");
			world.wait(1);
			expect(ana.ask("SetDisplay", 8, 1)).never.to.be.ok();
			assertSame(ana.data.decor, { sign: "sign.gold", lounge: "lounge.velvet" });
			expect(ana.session.live.social).to.be.near(0.1);
			expect(ana.client.player.Character!.FindFirstChildOfClass("Humanoid")!.DisplayName).to.equal("👑 Ana");
		}));

	it("leaves a VIP's lounge put away when they buy another pass", () =>
		scenario((world) => {
			const ana = shopper(world);
			buy(ana.client, "vip");
			world.waitUntil(() => ana.data.decor.lounge, "the lounge");
			ana.ask("SetDecor", "lounge", undefined);
			buy(ana.client, "doubleXp");
			world.waitUntil(() => ana.data.passes.doubleXp, "the second pass");
			assertSame(ana.data.decor, { sign: "sign.gold" });
		}));

	it("takes back a refunded pass with what came with it", () =>
		scenario((world) => {
			const display = [0, 0, 0, 0, 0, 0, 0, 0, 1];
			const ana = shopper(world, { passes: { vip: true }, decor: { sign: "sign.gold" }, album, display });
			assertSame([ana.data.passes.vip, ana.data.decor.sign === undefined], [false, true]);
			expect(ana.shop().rack.size()).to.equal(0);
		}));

	it("lets Night Shift raise the jar's cap from now on, and not for the hours gone by", () =>
		scenario((world) => {
			const ana = shopper(world, { album, nextCaseId: 2, display: [1, 0, 0, 0, 0, 0, 0, 0, 0] });
			const { cap } = jarRate(ana.data);
			world.shiftClock(8 * 3600);
			buy(ana.client, "nightShift");
			world.wait(35);
			expect(ana.data.tipJar.amount > cap && ana.data.tipJar.amount < cap * 1.01).to.equal(true);
		}));

	it("pays the time away by a Night Shift that was bought in that time", () =>
		scenario((world) => {
			marketOf(world).setPass(world.userIdOf("Ana"), testIdOf("nightShift"), true);
			const tipJar = { amount: 0, lastTick: math.floor(world.unixTime()) - 9 * 3600 };
			const ana = shopper(world, { album, nextCaseId: 2, display: [1, 0, 0, 0, 0, 0, 0, 0, 0], tipJar });
			const eightHours = jarRate(ana.data).perMin * 480;
			expect(ana.data.tipJar.amount).to.be.near(eightHours, 0.1);
			ana.client.waitForText(`+${math.floor(eightHours)}`);
		}));

	it("does not believe a prompt that Roblox does not confirm", () =>
		scenario((world) => {
			const { client, data } = shopper(world);
			const service = client.server.context.service("MarketplaceService");
			service.fire("PromptGamePassPurchaseFinished", client.serverPlayer, testIdOf("vip"), true);
			world.wait(2);
			expect(data.passes.vip).never.to.be.ok();
		}));

	it("keeps the saved answers while Roblox cannot be asked, and asks again", () =>
		scenario((world) => {
			for (const pass of ["doubleCash", "doubleXp"] as const) {
				marketOf(world).setPass(world.userIdOf("Ana"), testIdOf(pass), true);
			}
			const recover = cloudOf(world).fail({ service: "Marketplace" });
			const { data } = shopper(world, { passes: { doubleCash: true } });
			assertSame(data.passes, { doubleCash: true });
			recover();
			world.wait(Monetization.passRetrySec + 1);
			assertSame(data.passes, { doubleCash: true, doubleXp: true });
		}));

	it("does not let a slow answer from joining undo a purchase", () =>
		scenario((world) => {
			cloudOf(world).fail({
				service: "Marketplace",
				key: `${testIdOf("vip")}`,
				times: 1,
				effect: "slow",
				delay: 8,
			});
			const { client, data } = shopper(world);
			buy(client, "vip");
			world.wait(10);
			expect(data.passes.vip).to.equal(true);
		}));

	it("sells nothing for pretend on a live server", () =>
		scenario((world) => {
			const ana = new RawPlayer(world.startServer(SLOW_FRAMES), "Ana");
			assertSame(
				[ana.ask("BuyForPretend", "gems80"), ana.ask("BuyForPretend", "vip")],
				["unavailable", "unavailable"],
			);
			assertSame([ana.data.gems, ana.data.passes], [0, {}]);
		}));
};
