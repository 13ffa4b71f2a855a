import { LoginRewards } from "shared/Config/Quests";
import { badgesOf, cloudOf, type World } from "test/engine";
import { RawPlayer, rawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { saveAt, saveWithQuests } from "test/support/samples";
import { scenario } from "test/support/scenario";

const DAY = 86_400;

function skipDays(world: World, days: number): void {
	world.shiftClock(days * DAY);
	world.wait(6);
}

export = () => {
	it("pays seven login days in turn, once each, scaled by level, and a missed day resets nothing", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveAt(3));
			for (const day of $range(1, LoginRewards.size())) {
				expect(ana.ask("ClaimLogin")).never.to.be.ok();
				expect(ana.ask("ClaimLogin")).to.equal("alreadyClaimed");
				skipDays(world, day === 2 ? 10 : 1);
			}
			assertSame([ana.data.cash, ana.data.gems, ana.data.daily.loginDay], [130 + 195 + 325 + 390 + 520, 20, 0]);
			assertSame(ana.data.premiumOwned, { unicorn: true });
		}));

	it("gives no second login or quests for a clock that goes back", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			ana.ask("ClaimLogin");
			const { daily } = ana.data;
			skipDays(world, -1);
			skipDays(world, 1);
			expect(ana.ask("ClaimLogin")).to.equal("alreadyClaimed");
			expect(ana.data.daily).to.equal(daily);
		}));

	it("pays a quest once it is done, and 5 gems more for all three", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveWithQuests(world, { craftCases: 4, threeStars: 2, visitShop: 1 }));
			expect(ana.ask("ClaimQuest", "craftCases")).to.equal("questNotDone");
			expect(ana.ask("ClaimQuest", "catchThief")).to.equal("questNotDone");
			ana.serve();
			for (const id of ["craftCases", "threeStars", "visitShop"] as const) ana.ask("ClaimQuest", id);
			expect(ana.ask("ClaimQuest", "craftCases")).to.equal("alreadyClaimed");
			assertSame([ana.data.cash, ana.data.gems], [45 + 15 * 41 + 12 * 41, 3 + 5]);
		}));

	it("pays a quest that was done but not claimed when the day turns", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveWithQuests(world, { craftCases: 5, threeStars: 2, visitShop: 0 }));
			skipDays(world, 1);
			expect(ana.data.cash).to.equal(15 * 41);
			assertSame(
				ana.data.daily.quests.map(({ progress }) => progress),
				[0, 0, 0],
			);
		}));

	it("takes each code once, in any case or spacing", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			const redeem = (code: string) => {
				world.wait(2);
				return ana.ask("RedeemCode", code);
			};
			assertSame(
				[redeem(" gal Lery ") ?? "ok", redeem("GALLERY"), redeem("nope"), redeem("")],
				["ok", "codeUsed", "unknownCode", "unknownCode"],
			);
			redeem("sparkle");
			redeem("Release");
			assertSame([ana.data.gems, ana.data.premiumOwned.launchStar], [20, true]);
			ana.serve();
			expect(ana.data.cash).to.equal(90);
		}));

	it("keeps a badge owed while Roblox is down, and awards it at the next join", () =>
		scenario((world) => {
			const server = world.startServer(SLOW_FRAMES);
			const { Badges } = server.require<typeof import("shared/Config/Quests")>(
				"ReplicatedStorage.Shared.Config.Quests",
			);
			(Badges.byId.openForBusiness as { robloxId: number }).robloxId = 7;
			const mend = cloudOf(world).fail({ service: "Badge" });
			let ana = new RawPlayer(server, "Ana");
			ana.serve();
			world.wait(2);
			assertSame(ana.data.badges, { openForBusiness: false });
			mend();
			ana = ana.rejoin();
			assertSame(ana.data.badges, { openForBusiness: true });
			assertSame([...badgesOf(world)], [`${ana.client.userId} 7`]);
		}));
};
