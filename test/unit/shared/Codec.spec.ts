import { decode, encode, int, list, oneOf, optional, struct, varint } from "shared/Codec";
import { albumCodec } from "shared/Codec/cases";
import type { AlbumCase } from "shared/Types";
import { assertSame } from "test/support/same";
import { randomRecipe } from "test/support/samples";

export = () => {
	it("spends only the bits that a range needs", () => {
		expect(buffer.len(encode(int(0, 255), 255))).to.equal(1);
		expect(buffer.len(encode(int(0, 256), 256))).to.equal(2);
		expect(decode(int(-3, 4), encode(int(-3, 4), -3))).to.equal(-3);
	});

	it("refuses a number that would not come back the same", () => {
		for (const value of [-1, 8, 0 / 0]) expect(() => encode(int(0, 7), value)).to.throw();
	});

	it("carries whole numbers past 32 bits", () => {
		const values = [0, 63, 64, 4095, 4096, 2 ** 32, 17_883_504_001, 2 ** 53 - 1];
		assertSame(decode(list(varint(6)), encode(list(varint(6)), values)), values);
	});

	it("brings back every album exactly, however long", () => {
		const random = new Random(2);
		for (const size of [0, 1, 30, 300]) {
			const album: AlbumCase[] = [];
			for (const _ of $range(1, size)) {
				album.push({
					id: random.NextInteger(1, 1e6),
					recipe: randomRecipe(random),
					starred: random.NextNumber() < 0.5,
				});
			}
			assertSame(decode(albumCodec, encode(albumCodec, album)), album);
		}
	});

	it("packs a struct's small fields together, absent ones too, however many bits they come to", () => {
		const [small, maybe] = [int(1, 3), optional(oneOf(["x", "y"]))];
		const pair = struct({ a: small, b: small, c: small, d: small, e: maybe });
		expect(buffer.len(encode(pair, { a: 3, b: 3, c: 3, d: 3, e: "y" }))).to.equal(1);
		expect(() => encode(pair, { a: 4, b: 3, c: 3, d: 3, e: "y" })).to.throw();

		const large = int(0, 1022);
		const wide = struct({ a: large, b: large, c: large, d: large, e: maybe, f: varint(3) });
		const random = new Random(3);
		const roll = () => (random.NextNumber() < 0.3 ? 1022 : random.NextInteger(0, 1022));
		for (const e of $range(0, 299)) {
			const value = { a: roll(), b: roll(), c: roll(), d: roll(), e: (["x", "y"] as const)[e % 3], f: roll() };
			assertSame(decode(wide, encode(wide, value)), value);
		}
	});
};
