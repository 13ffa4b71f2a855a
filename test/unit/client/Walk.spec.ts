import { Walk } from "client/Controllers/NpcController/Walk";
import { Figures } from "shared/Config/Figures";
import { route, Spots, type Stop, stopFrame } from "shared/Config/Layout";
import { Shop } from "shared/Config/Shop";

const STREET: Stop = { area: "street", spot: 0 };
const CASHIER: Stop = { area: "cashier", spot: 0 };

function walkFor(seconds: number, from: Stop, to: Stop): Walk {
	const walk = new Walk(stopFrame(from).Position);
	walk.follow(route(from, to), Figures.walkSpeed, 0);
	walk.advance(seconds);
	return walk;
}

export = () => {
	it("turns corners within one late frame", () => {
		const walk = new Walk(Vector3.zero);
		walk.follow([new Vector3(4, 0, 0), new Vector3(4, 0, 4)], 2, 10);
		walk.advance(13);
		expect(walk.position).to.equal(new Vector3(4, 0, 2));
		expect(walk.heading).to.equal(Vector3.zAxis);
	});

	it("takes the short way when sent somewhere new half way", () => {
		const [fork, left, right] = [new Vector3(0, 0, 4), new Vector3(-9, 0, 4), new Vector3(3, 0, 4)];
		const walk = new Walk(Vector3.zero);
		walk.follow([fork, left], 1, 0);
		walk.follow([left, fork, right], 1, 2);
		walk.advance(7);
		expect(walk.position).to.equal(right);
	});

	it("goes on from where it was stopped", () => {
		const walk = new Walk(Vector3.zero);
		walk.follow([new Vector3(10, 0, 0)], 2, 0);
		walk.setSpeed(0, 1);
		expect(walk.isMoving()).to.equal(false);
		walk.setSpeed(1, 50);
		walk.advance(53);
		expect(walk.position.X).to.be.near(5);
	});

	it("reaches the till, and the street from every bench, in the time that the server allows", () => {
		expect(walkFor(Shop.walkInSec, STREET, CASHIER).isMoving()).to.equal(false);
		const benches: Stop[] = [
			{ area: "bench", spot: 0 },
			...Spots.staff.map((_, spot): Stop => ({ area: "staff", spot })),
		];
		for (const bench of benches) expect(walkFor(Shop.leaveSec, bench, STREET).isMoving()).to.equal(false);
	});
};
