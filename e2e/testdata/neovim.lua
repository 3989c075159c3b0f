-- Starts a second Neovim with the arguments of this script, and types in it as a user would:
-- it misspells a room, mends it, and follows it. It prints what that Neovim shows.

local editor = vim.fn.jobstart({ vim.v.progpath, "--clean", "--embed", "--headless", "-n", unpack(arg) }, { rpc = true })

local function ask(expression)
  return vim.rpcrequest(editor, "nvim_exec_lua", "return " .. expression, {})
end

local function pressUntil(keys, condition)
  vim.rpcrequest(editor, "nvim_input", keys)
  assert(vim.wait(30000, function() return ask(condition) == true end, 10), "after " .. keys .. " it is never so that " .. condition)
end

local function report(name, expression)
  io.stdout:write(name, ": ", ask(expression), "\n")
end

pressUntil("", "vim.bo.omnifunc ~= ''")

pressUntil("/Hall<CR>ciwKitchn<Esc>", "(vim.diagnostic.get(0)[1] or { message = '' }).message:find('Kitchn') ~= nil")
local problem = ask("vim.diagnostic.get(0)[1]")
report("marked", ("vim.fn.getline(%d):sub(%d, %d)"):format(problem.lnum + 1, problem.col + 1, problem.end_col))
report("message", "vim.diagnostic.get(0)[1].message")

pressUntil("ciwKit<C-x><C-o>", "vim.fn.getline('.'):find('Kitchen') ~= nil")
pressUntil("<Esc>", "vim.fn.mode() == 'n' and #vim.diagnostic.get(0) == 0")
report("completed", "vim.fn.getline('.'):match('{go_to.*')")

pressUntil("K", "vim.b.lsp_floating_preview ~= nil")
report("help", "vim.fn.getbufline(vim.fn.winbufnr(vim.b.lsp_floating_preview), 1)[1]")

pressUntil("<C-]>", "vim.fn.expand('%:t') ~= 'rules.yaml'")
report("followed to", "vim.fn.expand('%:t') .. ', at ' .. vim.fn.getline('.'):sub(vim.fn.col('.')):sub(1, 20)")

vim.fn.jobstop(editor)
