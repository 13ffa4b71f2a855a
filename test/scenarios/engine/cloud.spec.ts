import { cloudOf, type Server } from "test/engine";
import { scenario } from "test/support/scenario";

const BARE = { runScripts: false };

const storeOn = (server: Server) => server.game.GetService("DataStoreService").GetDataStore("Store");
const addOne = (count?: number) => (count ?? 0) + 1;
const increment = (server: Server) => storeOn(server).UpdateAsync("key", addOne as Callback);

// What Studio cannot check: several servers, limits and faults.
export = () => {
	it("runs an update again when another server wrote first", () =>
		scenario((world) => {
			for (const server of [world.startServer(), world.startServer()]) {
				server.context.scheduler.run(() => increment(server));
			}
			world.wait(2);
			expect(cloudOf(world).read("Store", "key")).to.equal(2);
		}, BARE));

	it("answers from a server's cache for four seconds", () =>
		scenario((world) => {
			const server = world.startServer();
			const read = () => server.run(() => storeOn(server).GetAsync("key")[0]);
			cloudOf(world).write("Store", "key", "old");
			read();
			cloudOf(world).write("Store", "key", "new");
			expect(read()).to.equal("old");
			world.wait(4);
			expect(read()).to.equal("new");
		}, BARE));

	it("serves an empty server 60 writes at once, queues 30 and drops the rest", () =>
		scenario((world) => {
			const server = world.startServer();
			world.log.expect("added to queue");
			world.log.expect("queue was full");
			let done = 0;
			const write = (key: string) => {
				storeOn(server).SetAsync(key, 1);
				done += 1;
			};
			for (const index of $range(1, 100)) server.context.scheduler.run(write, [`${index}`]);
			world.wait(0.5);
			expect(done).to.equal(60);
			world.wait(31);
			expect(done).to.equal(90);
		}, BARE));

	it("refuses what JSON would change, and an update that yields", () =>
		scenario((world) => {
			const server = world.startServer();
			const cyclic: Record<string, unknown> = {};
			cyclic.self = cyclic;
			const wrong = [0 / 0, [math.huge], { 1: 1, 3: 3 }, { 1: 1, name: 2 }, { 7: 1 }, cyclic, "x".rep(4_200_000)];
			for (const value of wrong)
				expect(() => server.run(() => storeOn(server).SetAsync("key", value))).to.throw();
			const yielding = () => storeOn(server).UpdateAsync("key", (() => server.context.sleep(1)) as Callback);
			expect(() => server.run(yielding)).to.throw("must not yield");
			expect(cloudOf(world).read("Store", "key")).never.to.be.ok();
		}, BARE));

	it("fails on its schedule, before a write or after it", () =>
		scenario((world) => {
			const [server, cloud] = [world.startServer(), cloudOf(world)];
			const write = () => server.run(() => increment(server));
			cloud.fail({ service: "DataStore", after: 5, seconds: 5 });
			write();
			world.wait(5);
			expect(write).to.throw("502");
			world.wait(5);
			cloud.fail({ service: "DataStore", times: 1, effect: "landed" });
			expect(write).to.throw("502");
			write();
			expect(cloud.read("Store", "key")).to.equal(3);
		}, BARE));
};
