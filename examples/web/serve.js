// Serves dist/ to this machine alone, on the port given or else the first free one from 8000.
import { fileURLToPath } from "node:url";
import { context } from "esbuild";

const [port] = process.argv.slice(2).map(Number);
try {
  const server = await context({});
  const servedir = fileURLToPath(new URL("dist", import.meta.url));
  const address = await server.serve({ servedir, host: "127.0.0.1", port });
  console.log(`The table is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`Cannot serve the table: ${error.message}`);
  process.exit(1);
}
