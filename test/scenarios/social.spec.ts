import type * as SocialConfig from "shared/Config/Social";
import { Spots } from "shared/Config/Layout";
import { Social } from "shared/Config/Social";
import { PlotAttribute, plotName } from "shared/Plots";
import { type Client, cloudOf, type JoinOptions, peopleOf, type World } from "test/engine";
import { RawPlayer, rawPlayer, SLOW_FRAMES } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

const DAY = 24 * 3600;

function hostAndGuest(world: World, options?: JoinOptions) {
	const ana = rawPlayer(world);
	const ben = new RawPlayer(ana.client.server, "Ben", undefined, options);
	return { ana, ben };
}

function visit(guest: RawPlayer, host: RawPlayer) {
	guest.world.wait(0.5);
	return guest.ask("Visit", host.session.live.plotId);
}

const like = (guest: RawPlayer, host: RawPlayer) => guest.ask("Like", "shop", host.client.userId);
const likesOnSign = (viewer: Client, host: RawPlayer) =>
	viewer.get(`Workspace.Town.Plots.${plotName(host.session.live.plotId)}`).GetAttribute(PlotAttribute.likes);

export = () => {
	describe("a visit", () => {
		it("takes a player to another's door and home again", () =>
			scenario((world) => {
				const { ana, ben } = hostAndGuest(world);
				expect(visit(ben, ana)).never.to.be.ok();
				world.wait(1);
				expect(ben.session.live.visiting).to.equal(ana.session.live.plotId);
				expect(visit(ben, ben)).never.to.be.ok();
				world.wait(1);
				expect(ben.session.live.visiting).never.to.be.ok();
			}));

		it("begins when a player walks in, and ends when the owner leaves", () =>
			scenario((world) => {
				const { ana, ben } = hostAndGuest(world);
				ben.standAt(Spots.visitorArrival, ana.session.live.plotId);
				world.wait(1);
				expect(ben.session.live.visiting).to.equal(ana.session.live.plotId);
				ana.client.leave();
				world.wait(1);
				expect(ben.session.live.visiting).never.to.be.ok();
				expect(visit(ben, ana)).to.equal("shopClosed");
			}));

		it("is refused in the middle of a case", () =>
			scenario((world) => {
				const { ana, ben } = hostAndGuest(world);
				ben.begin();
				expect(visit(ben, ana)).to.equal("benchBusy");
			}));
	});

	describe("a shop like", () => {
		it("counts once a day for each visitor, on any server, and shows on the sign and in the feed", () =>
			scenario((world) => {
				let { ana, ben } = hostAndGuest(world);
				expect(like(ben, ana)).to.equal("notVisiting");
				expect(like(ana, ana)).to.equal("ownShop");
				visit(ben, ana);
				expect(like(ben, ana)).never.to.be.ok();
				expect(likesOnSign(ben.client, ana)).to.equal(1);
				assertSame(ana.heard("Feed").pop(), { kind: "liked", name: "Ana", other: "Ben" });

				const other = world.startServer(SLOW_FRAMES);
				[ana, ben] = [ana.rejoin(other), ben.rejoin(other)];
				visit(ben, ana);
				expect(like(ben, ana)).to.equal("likedToday");
				world.shiftClock(-DAY);
				expect(like(ben, ana)).to.equal("likedToday");
				world.shiftClock(2 * DAY);
				expect(like(ben, ana)).never.to.be.ok();
				expect(ana.data.shopLikes).to.equal(2);
				expect(likesOnSign(ben.client, ana)).to.equal(2);
			}));

		it("from a new account shows in the server, and is not saved", () =>
			scenario((world) => {
				const { ana, ben } = hostAndGuest(world, { player: { AccountAge: 6 } });
				visit(ben, ana);
				like(ben, ana);
				expect(likesOnSign(ana.client, ana)).to.equal(1);
				expect(ana.data.shopLikes).to.equal(0);
			}));

		it("works between Studio's made-up players, with no API access", () =>
			scenario(
				(world) => {
					const { ana, ben } = hostAndGuest(world, { player: { AccountAge: 0 } });
					visit(ben, ana);
					expect(like(ben, ana)).never.to.be.ok();
					expect(ana.data.shopLikes).to.equal(1);
					expect(ana.session.live.social).to.equal(0);
				},
				{ studio: { apiAccess: false } },
			));
	});

	describe("the social bonus", () => {
		it("follows friends as they come and go, up to three", () =>
			scenario((world) => {
				const ana = rawPlayer(world);
				const friends = ["Ben", "Cy", "Di", "Eve"].map((name) => {
					peopleOf(world).befriend("Ana", name);
					return new RawPlayer(ana.client.server, name);
				});
				expect(ana.session.live.social).to.be.near(0.3);
				expect(friends[0].session.live.social).to.be.near(0.1);
				for (const index of [0, 1]) friends[index].client.leave();
				world.wait(0.5);
				expect(ana.session.live.social).to.be.near(0.2);
			}));

		it("adds the group and a subscription, and reaches an order's pay", () =>
			scenario((world) => {
				const server = world.startServer(SLOW_FRAMES);
				const config = server.require<typeof SocialConfig>("ReplicatedStorage.Shared.Config.Social");
				(config.Social as { groupId: number }).groupId = 7;
				peopleOf(world).joinGroup("Ana", 7);
				const ana = new RawPlayer(server, "Ana");
				expect(ana.session.live.social).to.be.near(0.1);
				ana.client.link.player.set("HasRobloxSubscription", true);
				ana.serve();
				const [{ pay, cash }] = ana.heard("Reward");
				expect(cash).to.equal(math.round(pay * 1.2));
			}));

		it("asks again when Roblox did not answer", () =>
			scenario((world) => {
				peopleOf(world).befriend("Ana", "Ben");
				cloudOf(world).fail({ service: "Social", times: 1 });
				const { ana } = hostAndGuest(world);
				expect(ana.session.live.social).to.equal(0);
				world.waitUntil(() => ana.session.live.social > 0, "the bonus", Social.recheckSec + 1);
			}));
	});

	it("shows a new level in everyone's player list and feed", () =>
		scenario((world) => {
			const { ana, ben } = hostAndGuest(world);
			assertSame(ana.heard("Feed"), [{ kind: "opened", name: "Ben" }]);
			while (ana.data.level === 1) ana.serve();
			world.wait(0.5);
			expect(ben.client.get<IntValue>("Players.Ana.leaderstats.Level").Value).to.equal(2);
			assertSame(ben.heard("Feed"), [{ kind: "levelUp", name: "Ana", count: 2 }]);
		}));
};
