import type { unixTime } from "shared/Clock";
import type { Client, World, WorldOptions } from "test/engine";
import { assertMentions } from "test/support/emptyStage";
import { shopsOn } from "test/support/inside";
import { assertSame } from "test/support/same";
import { putSave, storedSave, waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";

const STUDIO: WorldOptions = { place: "test", studio: { apiAccess: false, isUnpublished: true } };
const DAY = 86_400;

/** Takes the specs away first, since they are slow. The long form runs them all. */
function joinTester(world: World, keptSpec?: string): Client {
	const server = world.startServer();
	for (const module of server.game.GetDescendants()) {
		if (module.Name.sub(-5) === ".spec" && module.Name !== keptSpec) module.Destroy();
	}
	const tester = server.join({ name: "Tess", frameRate: 15 });
	waitForSession(tester);
	world.wait(2);
	return tester;
}

export = () => {
	it("runs specs on Play on both sides, and prints the counts", () =>
		scenario((world) => {
			joinTester(world, "tweens.spec");
			world.wait(5);
			const counts = world.log.containing("specs:").map(({ message }) => message);
			assertSame(counts, ["Server specs: 5 passed, 0 failed", "Client specs: 5 passed, 0 failed"]);
		}, STUDIO));

	it("sets level, money and passes from the chat, in any case and spacing", () =>
		scenario((world) => {
			const tester = joinTester(world);
			assertSame(tester.chat("/LEVEL   7 "), ["You are level 7."]);
			for (const line of ["/cash 5000", "/gems 90", "/pass DoubleCash", "/pass vip", "/pass vip"])
				tester.chat(line);
			const { level, cash, gems, passes } = waitForSession(tester).data;
			assertSame([level, cash, gems, passes], [7, 5000, 90, { doubleCash: true, vip: false }]);
			assertMentions(tester.chat("/qa")[0], "/receipt product [id]");
		}, STUDIO));

	it("says what a command takes, and changes nothing, when it is given anything else", () =>
		scenario((world) => {
			const tester = joinTester(world);
			for (const word of ["", "0", "11", "2.5", "nan", "inf", "ten"]) {
				assertSame(tester.chat(`/level ${word}`, 0.2), ["Give a whole number from 1 to 10."]);
			}
			assertMentions(tester.chat("/customer alien")[0], "normal, fancy, thief");
			assertMentions(tester.chat("/receipt gems80 é")[0], "letters and digits");
			const { level, gems } = waitForSession(tester).data;
			assertSame([level, gems], [1, 0]);
		}, STUDIO));

	it("brings the chosen customer to the table next", () =>
		scenario((world) => {
			const tester = joinTester(world);
			const { shopOf } = shopsOn(tester.server);
			assertMentions(tester.chat("/customer oldClub", 30)[0], "say /level 7 first");
			tester.chat("/level 9");
			for (const customer of ["thief", "richKid", "oldClub"]) {
				tester.chat(`/customer ${customer}`, 9);
				const { orders } = shopOf(waitForSession(tester)).state;
				expect(orders.find(({ state }) => state === "ON_WAITING_TABLE")?.customerType).to.equal(customer);
			}
		}, STUDIO));

	it("moves the calendar by hours and weeks, on both sides", () =>
		scenario((world) => {
			const tester = joinTester(world);
			assertMentions(tester.chat("/week")[0], "2026-09-09");
			tester.chat("/clock -24");
			for (const peer of [tester, tester.server]) {
				const clock = peer.require<{ unixTime: typeof unixTime }>("ReplicatedStorage.Shared.Clock");
				expect(clock.unixTime() - world.unixTime()).to.be.near(6 * DAY, 1);
			}
		}, STUDIO));

	it("leaves the calendar alone where a week would be frozen in a real store", () =>
		scenario((world) => assertMentions(joinTester(world).chat("/week")[0], "API access off"), {
			place: "test",
			studio: { apiAccess: true },
		}));

	it("pays a fake receipt once, however often it is sent", () =>
		scenario((world) => {
			const tester = joinTester(world);
			for (const _ of $range(1, 2)) {
				assertSame(tester.chat("/receipt gems80 abc", 10), ["Receipt abc for gems80: PurchaseGranted."]);
			}
			expect(waitForSession(tester).data.gems).to.equal(80);
		}, STUDIO));

	it("resets a stored save", () =>
		scenario(
			(world) => {
				putSave(world, "Tess", { level: 6, cash: 900 });
				const tester = joinTester(world);
				tester.chat("/resetsave", 10);
				assertMentions(tester.kickMessage()!, "reset");
				const { level, cash } = storedSave(world, "Tess");
				assertSame([level, cash], [1, 0]);
			},
			{ place: "test", studio: { apiAccess: true } },
		));

	it("refuses commands if it is ever published, and the release place has none", () => {
		scenario((world) => assertMentions(joinTester(world).chat("/cash 9")[0], "for Studio"), { place: "test" });
		scenario(
			(world) => {
				const tester = joinTester(world);
				assertSame(tester.chat("/cash 9"), []);
				expect(tester.game.FindFirstChildWhichIsA("TextChatCommand", true)).to.equal(undefined);
			},
			{ studio: { apiAccess: false } },
		);
	});

	it("turns every player into a bot, and reports the load each minute", () =>
		scenario((world) => {
			const tester = joinTester(world);
			const second = tester.server.join({ frameRate: 15 });
			tester.chat("/bots", 70);
			world.log.expect("on purpose");
			second.context.warn("on purpose");
			world.wait(51);
			const [first, latest] = world.log.containing("Minute ").map(({ message }) => message);
			assertMentions(first, "Minute 1: 2 players, heartbeat 60 a second");
			assertMentions(first, ", 0 errors");
			assertMentions(latest, "2 orders by hand and 0 by staff, 1 errors");
		}, STUDIO));
};
