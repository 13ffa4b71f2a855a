import { defineClass } from "../instances/defineClass";

defineClass("LogService", { events: ["MessageOut"] });

defineClass("Stats", {
	// Scripts take no time here, and every server and client shares one heap.
	defaults: { HeartbeatTime: 0 },
	methods: { GetTotalMemoryUsageMb: () => gcinfo() / 1024 },
});
