import { Monetization } from "shared/Config/Monetization";
import { cloudOf, marketOf, type World } from "test/engine";
import { buy, buyAndSettle, putOnSale, testIdOf } from "test/support/market";
import { assertSame } from "test/support/same";
import { putSave, storedSave, waitForSession } from "test/support/saves";
import { joinQuietly, startQuietServer } from "test/support/savingScenes";
import { scenario } from "test/support/scenario";

function shopper(world: World) {
	const ana = joinQuietly(putOnSale(startQuietServer(world)));
	return { ana, data: waitForSession(ana).data };
}

export = () => {
	it("grants each gem pack at once, and acknowledges it only once it is stored", () =>
		scenario((world) => {
			const { ana, data } = shopper(world);
			for (const [item, total] of [
				["gems80", 80],
				["gems250", 330],
				["gems650", 980],
				["gems1500", 2480],
			] as const) {
				const receipt = buy(ana, item)!;
				world.waitUntil(() => data.gems === total, `${total} gems`, 0.5);
				world.waitUntil(() => receipt.isResolved);
				expect(storedSave(world, "Ana").gems).to.equal(total);
			}
		}));

	it("pays a second Starter Pack like the first", () =>
		scenario((world) => {
			const { ana, data } = shopper(world);
			buyAndSettle(ana, "starterPack");
			buyAndSettle(ana, "starterPack");
			assertSame([data.gems, data.premiumOwned.holoGlitter, data.hasStarterPack], [300, true, true]);
			expect(data.boostSec).to.be.near(2 * 3600, 15);
		}));

	it("keeps saving through an outage, and does not acknowledge a repeat of the receipt meanwhile", () =>
		scenario((world) => {
			const { ana, data } = shopper(world);
			cloudOf(world).fail({ service: "DataStore", seconds: 15 });
			world.log.expect("DataStore API error");
			const receipt = buy(ana, "gems80")!;
			world.wait(5);
			marketOf(world).deliver(ana.server.context, receipt);
			world.wait(9);
			assertSame([receipt.deliveries, receipt.isResolved], [2, false]);
			world.waitUntil(() => receipt.isResolved, "the receipt", 20);
			assertSame([data.gems, storedSave(world, "Ana").gems], [80, 80]);
		}));

	it("grants a purchase once, whenever after it the server crashes", () => {
		for (const seconds of [0.1, 0.5, 0.9, 2]) {
			scenario((world) => {
				const { ana } = shopper(world);
				const receipt = buy(ana, "gems80")!;
				world.wait(seconds);
				ana.server.crash();
				// Long enough for the crashed server's lock to count as dead.
				world.shiftClock(3600);
				const { data } = shopper(world);
				world.waitUntil(() => receipt.isResolved);
				expect(data.gems).to.equal(80);
			});
		}
	});

	it("grants a receipt once though two servers have it at the same time", () =>
		scenario((world) => {
			const { ana } = shopper(world);
			const there = joinQuietly(putOnSale(startQuietServer(world)));
			const receipt = buy(ana, "gems80")!;
			const { data } = waitForSession(there);
			world.wait(2);
			assertSame([receipt.deliveries >= 2, receipt.isResolved, data.gems], [true, true, 80]);
		}));

	it("grants what was bought while away, and again nothing when Roblox loses the answer", () =>
		scenario((world) => {
			const receipt = marketOf(world).buyProduct(world.userIdOf("Ana"), testIdOf("gems250"));
			cloudOf(world).fail({ service: "Marketplace", method: "ProcessReceipt", times: 1 });
			const { ana } = shopper(world);
			world.wait(2);
			expect(receipt.isResolved).to.equal(false);
			ana.leave();
			const { data } = waitForSession(joinQuietly(ana.server));
			world.waitUntil(() => receipt.isResolved);
			expect(data.gems).to.equal(250);
		}));

	it("leaves the receipt of an unknown product with Roblox", () =>
		scenario((world) => {
			const { ana, data } = shopper(world);
			marketOf(world).list("Product", 999, 10);
			const receipt = marketOf(world).buyProduct(ana.userId, 999);
			world.log.expect("Product 999");
			world.wait(2);
			assertSame([receipt.deliveries, receipt.isResolved, data.receipts.size()], [1, false, 0]);
		}));

	it("remembers the last hundred purchases, and forgets the oldest first", () =>
		scenario((world) => {
			const receipts = table.create(Monetization.receiptsKept, "").map((_, index) => `old${index}`);
			putSave(world, "Ana", { receipts });
			const { ana, data } = shopper(world);
			const { purchaseId } = buyAndSettle(ana, "gems80");
			assertSame([data.receipts.size(), data.receipts[0], data.receipts[99]], [100, "old1", purchaseId]);
		}));
};
