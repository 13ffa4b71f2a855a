import { Colors } from "shared/Config/Colors";
import { Customers } from "shared/Config/Customers";
import { Devices } from "shared/Config/Devices";
import { Album, Rack } from "shared/Config/Economy";
import { OrderMixes } from "shared/Config/Levels";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { Stickers } from "shared/Config/Stickers";
import { sum } from "shared/Formulas";

export = () => {
	it("has at least the launch content: 5 devices in 14 shapes, 23 colours, 9 patterns and 26 stickers", () => {
		const counts = [
			Devices.all.size(),
			sum(Devices.all, ({ shapes }) => shapes.size()),
			Colors.all.size(),
			Patterns.all.size(),
			Stickers.all.size(),
		];
		[5, 14, 23, 9, 26].forEach((launch, index) => expect(counts[index] >= launch).to.equal(true));
	});

	it("gives each colour a symbol of its own, and each sticker a picture of its own", () => {
		expect(new Set(Colors.all.map(({ symbol }) => symbol)).size()).to.equal(Colors.all.size());
		expect(new Set(Stickers.all.map(({ emoji }) => emoji)).size()).to.equal(Stickers.all.size());
	});

	it("has weights that add up to 100, and only for what is unlocked", () => {
		for (const { fromLevel, customers, devices } of OrderMixes) {
			expect(
				sum(Customers.all, ({ id, unlockLevel }) => (unlockLevel <= fromLevel ? (customers[id] ?? 0) : 0)),
			).to.equal(100);
			expect(
				sum(Devices.all, ({ id, unlockLevel }) => (unlockLevel <= fromLevel ? (devices[id] ?? 0) : 0)),
			).to.equal(100);
		}
	});

	it("unlocks each device's first shape with the device", () => {
		for (const { shapes, unlockLevel } of Devices.all)
			expect(Shapes.byId[shapes[0]].unlockLevel <= unlockLevel).to.equal(true);
	});

	it("leaves a full album an older case that it may let go", () => {
		const inHand = 1;
		expect(Album.maxStarred + Rack.maxSlots + inHand < Album.size).to.equal(true);
		expect(Rack.freeSlots + Rack.biggerRackSlots + Rack.vipSlots).to.equal(Rack.maxSlots);
	});
};
