import { World } from "test/engine";
import { playtestWithFaults } from "test/support/faults";
import { useCarelessHandler } from "test/support/faults/carelessHandler";
import { assertNothingIsLost, faultOptions } from "test/support/faults/runs";

const SEEDS = 200;
const SEEDS_IN_A_TEST = 10;

export = () => {
	it("loses purchases under the same faults with a handler that does not wait for its save", () => {
		const loses = (seed: number) =>
			playtestWithFaults(new World({ seed }), faultOptions(seed, 10, 2), useCarelessHandler).lostGrants > 0;
		expect([1, 2, 3, 4, 5].some(loses)).to.equal(true);
	});

	for (const first of $range(1, SEEDS, SEEDS_IN_A_TEST)) {
		const last = first + SEEDS_IN_A_TEST - 1;
		it(`loses and doubles nothing in ten minutes of faults, with seeds ${first} to ${last}`, () => {
			let [receipts, faults, longestLoss] = [0, 0, 0];
			for (const seed of $range(first, last)) {
				const [ok, result] = pcall(assertNothingIsLost, faultOptions(seed, 10, seed % 10 === 0 ? 4 : 1));
				if (!ok) error(`seed ${seed}: ${result}`, 0);
				receipts += result.receipts;
				faults += result.faults;
				longestLoss = math.max(longestLoss, result.longestCrashLossSec);
			}
			print(
				`Seeds ${first} to ${last}: ${receipts} receipts, ${faults} faults, ${longestLoss} s lost to a crash at most`,
			);
			expect(receipts >= 10 * SEEDS_IN_A_TEST).to.equal(true);
		});
	}
};
