import type { JoinOptions, World } from "test/engine";
import { assertSame } from "test/support/same";
import { scenario } from "test/support/scenario";

const BARE = { runScripts: false };

function withRemote(world: World, options?: JoinOptions) {
	const server = world.startServer();
	const remote = server.create("RemoteEvent", "Ping", server.get("ReplicatedStorage"));
	const client = server.join(options);
	client.waitForPlace();
	return { server, client, remote, copy: client.get<RemoteEvent>("ReplicatedStorage.Ping") };
}

export = () => {
	it("copies arguments as the wire would", () =>
		scenario((world) => {
			const { client, remote } = withRemote(world);
			let received: unknown;
			remote.OnServerEvent.Connect((player, holed, gap, keyed, own, shared) => {
				received = { player, holed, gap, keyed, own, shared };
			});
			const holed = new Map([
				[1, "a"],
				[3, "c"],
			]);
			const keyed = setmetatable(new Map([[5, "five"]]), {});
			client.fire("Ping", holed, undefined, keyed, client.create("Folder", "Own"), client.get("Workspace"));
			world.wait(1);
			assertSame(received, {
				player: client.serverPlayer,
				holed: ["a"],
				keyed: { ["5"]: "five" },
				shared: client.server.get("Workspace"),
			});
		}, BARE));

	it("counts each call's bytes", () =>
		scenario((world) => {
			const { client, remote } = withRemote(world, { record: true });
			remote.FireClient(client.serverPlayer, 1, true, "abc", { id: 2 }, buffer.create(4));
			client.fire("Ping");
			assertSame(client.traffic.bytes, { toClient: 9 + 9 + 2 + 5 + (2 + 3 + 9) + 7, toServer: 14 });
			expect(client.traffic.messages.size()).to.equal(2);
		}, BARE));

	it("delivers after the lag, and in order whatever the jitter", () =>
		scenario((world) => {
			const { client, remote, copy } = withRemote(world, { lag: 0.3, jitter: 0.3 });
			const received = new Array<number>();
			copy.OnClientEvent.Connect((index: number) => received.push(index));
			const sent = new Array<number>();
			for (const index of $range(1, 14)) {
				remote.FireClient(client.serverPlayer, index);
				sent.push(index);
				world.wait(0.02);
			}
			expect(received.size()).to.equal(0);
			world.wait(0.7);
			assertSame(received, sent);
		}, BARE));

	it("lets a call pass a property change or trail it, by seed", () => {
		const outcomes = new Set<boolean>();
		for (const seed of $range(1, 6)) {
			scenario(
				(world) => {
					const { client, remote, copy } = withRemote(world, { jitter: 0.2 });
					// The character must have arrived first: a call never passes the making of an instance.
					world.wait(2);
					copy.OnClientEvent.Connect(() => outcomes.add(copy.Name === "Renamed"));
					remote.Name = "Renamed";
					remote.FireClient(client.serverPlayer);
					world.wait(1);
				},
				{ ...BARE, seed },
			);
		}
		expect(outcomes.size()).to.equal(2);
	});

	it("keeps calls for a listener that connects late", () =>
		scenario((world) => {
			const { remote, copy } = withRemote(world);
			remote.FireAllClients("early");
			world.wait(1);
			let received: unknown;
			copy.OnClientEvent.Connect((word: string) => (received = word));
			world.wait(0.1);
			expect(received).to.equal("early");
		}, BARE));

	it("answers an invocation, and hands the server's error to the caller", () =>
		scenario((world) => {
			const { server, client } = withRemote(world);
			const double = server.create("RemoteFunction", "Double", server.get("ReplicatedStorage"));
			double.OnServerInvoke = (_, value) => (value as number) * 2;
			world.wait(0.2);
			expect(client.invoke("Double", 21)).to.equal(42);
			world.log.expect("arithmetic");
			expect(() => client.invoke("Double", {})).to.throw("arithmetic");
		}, BARE));
};
