// Node loads this first in each thread. fetch, http, tls and WebSocket all connect through here.
require("node:net").Socket.prototype.connect = () => {
  throw new Error("the network is cut");
};
