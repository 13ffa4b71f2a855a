import { marketOf, type World } from "test/engine";
import { useCarelessHandler } from "test/support/faults/carelessHandler";
import { Ledger } from "test/support/faults/Ledger";
import { assertNothingIsLost, faultOptions } from "test/support/faults/runs";
import { buy, putOnSale } from "test/support/market";
import { putRawSave, waitForSession } from "test/support/saves";
import { joinQuietly, setCash, startQuietServer } from "test/support/savingScenes";
import { scenario } from "test/support/scenario";

function watched(world: World, remembers: boolean) {
	const ledger = new Ledger(world, ["Ana"]);
	const server = putOnSale(startQuietServer(world));
	ledger.watch(server);
	useCarelessHandler(server, remembers);
	const ana = joinQuietly(server);
	waitForSession(ana);
	return { ledger, server, ana };
}

export = () => {
	for (const seed of [1, 2]) {
		it(`loses and doubles nothing in four minutes of faults, with seed ${seed}`, () => {
			const { receipts, faults } = assertNothingIsLost(faultOptions(seed, 4, 1));
			expect(receipts > 0 && faults > 0).to.equal(true);
		});
	}

	describe("the ledger", () => {
		it("reports a loss when a handler answers before its save, and the server crashes", () =>
			scenario((world) => {
				const { ledger, server, ana } = watched(world, true);
				for (const _ of $range(1, 2)) {
					const receipt = buy(ana, "boost")!;
					world.wait(2);
					expect(receipt.isResolved).to.equal(true);
				}
				ledger.noteCrash(server);
				server.crash();
				expect(ledger.close().lostGrants).to.equal(1);
			}));

		it("reports a double grant when a handler forgets its receipts", () =>
			scenario((world) => {
				const { ledger, server, ana } = watched(world, false);
				marketOf(world).deliver(server.context, buy(ana, "boost")!);
				world.wait(1);
				server.shutdown();
				expect(ledger.close().doubleGrants).to.equal(1);
			}));

		it("reports a corrupt save, and progress that is gone with no crash on record", () =>
			scenario((world) => {
				const { ledger, server, ana } = watched(world, true);
				setCash(ana, 10);
				world.wait(1);
				server.crash();
				putRawSave(world, "Ana", { schema: 1, gems: 0, cash: "gone" });
				const { corruptSaves, lostProgress } = ledger.close();
				expect(corruptSaves > 0 && lostProgress > 0).to.equal(true);
			}));
	});
};
