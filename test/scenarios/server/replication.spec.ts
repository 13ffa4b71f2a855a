import { decode } from "shared/Codec";
import { Spots } from "shared/Config/Layout";
import { updatesCodec } from "shared/PlotState";
import { shopsKnownTo } from "test/support/inside";
import { RawPlayer, rawPlayer } from "test/support/RawPlayer";
import { assertSame } from "test/support/same";
import { saveAt } from "test/support/samples";
import { scenario } from "test/support/scenario";

const FAR_PLOT = 5;

function updatesOf(viewer: RawPlayer, owner: RawPlayer) {
	return viewer
		.heard("PlotState")
		.mapFiltered((packet) =>
			decode(updatesCodec, packet).find(({ plotId }) => plotId === owner.session.live.plotId),
		);
}

/** Waits out what is on its way, then compares. */
function assertInStep(viewer: RawPlayer, owner: RawPlayer): void {
	const { shopAt } = shopsKnownTo(viewer.client);
	const { plotId } = owner.session.live;
	viewer.world.wait(0.5);
	viewer.world.waitUntil(() => shopAt(plotId).clock === owner.shop().clock, "the shop to arrive", 2);
	assertSame(shopAt(plotId), owner.shop());
}

export = () => {
	it("gives a newcomer a snapshot, one who returns only what they missed, and one far behind a snapshot again", () =>
		scenario((world) => {
			const ana = rawPlayer(world, saveAt(3, ["emp1"]));
			const anasDoor = () => ben.standAt(Spots.visitorArrival, ana.session.live.plotId);
			ana.serve();
			const ben = new RawPlayer(ana.client.server, "Ben");
			anasDoor();
			assertInStep(ben, ana);
			expect(updatesOf(ben, ana)[0].snapshot).to.be.ok();

			for (const [orders, needsSnapshot] of [
				[1, false],
				[5, true],
			] as const) {
				ben.standAt(Spots.visitorArrival, FAR_PLOT);
				const known = updatesOf(ben, ana).size();
				for (const _ of $range(1, orders)) ana.serve();
				expect(updatesOf(ben, ana).size()).to.equal(known);
				anasDoor();
				assertInStep(ben, ana);
				expect(updatesOf(ben, ana)[known].snapshot !== undefined).to.equal(needsSnapshot);
			}
			assertInStep(ana, ana);
		}));

	it("sends nothing for a shop where nothing happens", () =>
		scenario((world) => {
			const ana = rawPlayer(world);
			world.wait(60);
			const { toClient } = ana.client.traffic.bytes;
			world.wait(120);
			expect(ana.client.traffic.bytes.toClient).to.equal(toClient);
		}));

	it("sends a visitor none of the owner's save", () =>
		scenario((world) => {
			const ana = rawPlayer(world, { ...saveAt(1), cash: 987_654 });
			const ben = new RawPlayer(ana.client.server, "Ben");
			ben.standAt(Spots.visitorArrival, ana.session.live.plotId);
			const known = ben.client.traffic.messages.size();
			ana.serve();
			const later = ben.client.traffic.messages.filter(
				({ direction }, index) => index >= known && direction === "toClient",
			);
			assertSame([...new Set(later.map(({ remote }) => remote))], ["PlotState"]);
			expect(ben.heard("PlayerState").every(({ set }) => (set.cash ?? 0) === 0)).to.equal(true);
		}));
};
