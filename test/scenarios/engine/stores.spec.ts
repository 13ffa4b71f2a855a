import { memoryOf, orderedStoreOf } from "test/engine";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

const BARE = { runScripts: false };

export = () => {
	it("keeps only integers in an ordered store, and lists them a page at a time within its budget", () =>
		scenario((world) => {
			for (const value of $range(1, 5)) orderedStoreOf(world, "Scores").set(`key${value}`, value);
			const server = world.startServer();
			const service = server.game.GetService("DataStoreService");
			server.run(() => {
				const store = service.GetOrderedDataStore("Scores");
				expect(() => store.SetAsync("key", 1.5)).to.throw();
				expect(() => store.GetSortedAsync(false, 101)).to.throw();
				const pages = store.GetSortedAsync(false, 3, 2);
				assertSame(
					pages.GetCurrentPage().map(({ value }) => value as number),
					[5, 4, 3],
				);
				pages.AdvanceToNextPageAsync();
				assertSame(pages.GetCurrentPage(), [{ key: "key2", value: 2 }]);
				expect(pages.IsFinished).to.equal(true);
				expect(service.GetRequestBudgetForRequestType(Enum.DataStoreRequestType.OrderedList)).to.equal(3);
			});
		}, BARE));

	it("refuses to grow MemoryStore past its quota until something expires", () =>
		scenario((world) => {
			const server = world.startServer();
			const map = server.run(() => server.game.GetService("MemoryStoreService").GetSortedMap("Map"));
			const put = (key: string) => server.run(() => pcall(() => map.SetAsync(key, "x".rep(30_000), 60, 1))[0]);
			assertSame([put("a"), put("b"), put("c"), put("a")], [true, true, false, true]);
			world.wait(60);
			expect(put("c")).to.equal(true);
		}, BARE));

	it("charges a range read a unit an item, against the whole game's allowance", () =>
		scenario((world) => {
			for (const index of $range(1, 200)) memoryOf(world).set("Map", `${index}`, 0, 600, index);
			const server = world.startServer();
			server.run(() => {
				const map = server.game.GetService("MemoryStoreService").GetSortedMap("Map");
				const read = () => pcall(() => map.GetRangeAsync(Enum.SortDirection.Ascending, 200))[0];
				assertSame(table.create(6, 0).map(read), [true, true, true, true, true, false]);
			});
		}, BARE));
};
